# Two nodes on PostgreSQL, behind Caddy. With DOMAIN and POSTGRES_PASSWORD in .env, run
#   docker compose --env-file .env -f deploy/cluster.yaml up -d
# from the project's folder. It has the same volumes as compose.yaml. See docs/hosting.md.
name: tertulia

x-node: &node
  build: ..
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
  env_file:
    - path: ../.env
      required: false
  environment:
    # Caddy and the volume count on these three, whatever .env says.
    TERTULIA_HOST: 0.0.0.0
    TERTULIA_PORT: 8000
    TERTULIA_DATA: /data
    TERTULIA_DATABASE: postgresql://tertulia@postgres/tertulia
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    TERTULIA_TRUSTED_PROXIES: 172.30.83.250
  volumes:
    # Both nodes need the host's word lists.
    - data:/data
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]

services:
  node1: *node
  node2: *node

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tertulia
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed while a new database is being set up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tertulia]
      interval: 2s
      start_period: 60s

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      NODES: node1:8000 node2:8000
      TERTULIA_BASE_PATH: ${TERTULIA_BASE_PATH:-}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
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
  postgres:
  certificates:
