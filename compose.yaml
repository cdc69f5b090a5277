# The casino behind Caddy. Put CASINO_HOST=your.name in a file called .env, beside this one.
# Any other setting can go there too, as in PETE_ADMINS=pete.
name: petes-casino

services:
  pete:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      PETE_PUBLIC_URL: https://${CASINO_HOST:?put the casino's name in .env}
      # The ranges that Docker makes its networks from. Only Caddy shares this one.
      PETE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      PETE_BACKUP_DIR: ${PETE_BACKUP_DIR-backups}
    volumes:
      - casino:/var/lib/pete
    ulimits:
      nofile: 65536
    cap_drop: [ALL]

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [pete]
    environment:
      CASINO_HOST: ${CASINO_HOST}
      CASINO_UPSTREAM: pete:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  casino:
  certificates:
