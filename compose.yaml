# Unbuilt: this file has never been run by a Docker engine. docs/hosts/hosting.md says what was checked.
#
#   HUETABLE_DOMAIN=games.example.org docker compose up --build --detach

name: huetable

services:
  huetable:
    build: .
    restart: unless-stopped
    init: true
    environment:
      # Docker's own networks. No port is published, so only Caddy connects from them.
      HUETABLE_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - tables:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [huetable]
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      HUETABLE_DOMAIN: ${HUETABLE_DOMAIN:?Set it to the name of your site, such as games.example.org}
      HUETABLE_UPSTREAM: huetable:8000
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Without it, Docker relays IPv6 visitors from one address, and they all share its limits.
    enable_ipv6: true

volumes:
  tables:
  certificates:
