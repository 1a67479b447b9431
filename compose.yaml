# The bot on PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in a .env file, then: docker compose up -d
services:
  castillo:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set it in .env}
      CASTILLO_DATABASE: postgresql://castillo@postgres/castillo
      # Outside the URL, it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: castillo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first sets itself up, the server answers on its socket only.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "castillo"]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
