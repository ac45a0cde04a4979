#!/usr/bin/env bash
# Builds the Dockerfile as localhost/tertulia with no Docker engine and no image registry, on a
# base made from Debian's packages. Run it as root, with buildah and debootstrap installed.
# Its argument is a folder for the base's files, which later runs reuse.
set -euo pipefail
root=$(realpath -m "${1:?Name a folder for the base image}")
cd "$(dirname "$0")/.."
export BUILDAH_ISOLATION=chroot STORAGE_DRIVER=vfs
bundle=/etc/ssl/certs/ca-certificates.crt

if [[ ! -x $root/usr/bin/python3 ]]; then
    debootstrap --variant=minbase --include=python3,python3-venv,ca-certificates bookworm "$root"
fi
cp "$bundle" "$root$bundle"

base=$(buildah from scratch)
buildah add --quiet "$base" "$root" /
buildah config --env PIP_CERT=$bundle --env PATH=/usr/sbin:/usr/bin:/sbin:/bin "$base"
buildah commit --quiet --rm "$base" tertulia-base

buildah build --pull-never --format docker --build-arg BASE=localhost/tertulia-base --tag tertulia .
echo "With BUILDAH_ISOLATION=chroot and STORAGE_DRIVER=vfs exported, serve it with:"
echo '  buildah run --env TERTULIA_HOST=127.0.0.1 "$(buildah from --pull-never tertulia)" tertulia'
