# docker compose up -d                     serves http://localhost:8000
# docker compose --profile https up -d     also serves https://DOMAIN
# DOMAIN, LISTEN and any TERTULIA_… settings go in a file named .env. See docs/hosting.md.
name: tertulia

services:
  tertulia:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      # The ports and the volume below count on these, whatever .env says.
      TERTULIA_HOST: 0.0.0.0
      TERTULIA_PORT: 8000
      TERTULIA_DATA: /data
      # Caddy alone: Docker can make outside clients seem to come from the network's gateway.
      TERTULIA_TRUSTED_PROXIES: ${TERTULIA_TRUSTED_PROXIES:-172.30.83.250}
    ports:
      - ${LISTEN:-127.0.0.1:8000}:8000
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

  caddy:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      NODES: tertulia:8000
      TERTULIA_BASE_PATH: ${TERTULIA_BASE_PATH:-}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.30.83.250

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.83.0/24

volumes:
  data:
  certificates:
