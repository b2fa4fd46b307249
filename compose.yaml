# One node and MySQL. Put DB_PASSWORD=… into a file named .env beside this one, and run "docker compose up".
# Each SHORTENER_ setting in that file goes to the node, but for BIND and DATA_DIR, which the container fixes.
# The admin's password is in "docker compose logs shortener" the first time.
services:
  shortener:
    build: .
    restart: unless-stopped
    stop_grace_period: 60s
    depends_on:
      mysql:
        condition: service_healthy
    ports:
      - "127.0.0.1:${SHORTENER_PORT:-8080}:${SHORTENER_PORT:-8080}"
    env_file:
      - path: .env
        required: false
    environment:
      SHORTENER_BIND: 0.0.0.0
      SHORTENER_DATA_DIR: /data
      SHORTENER_PORT: ${SHORTENER_PORT:-8080}
      SHORTENER_BASE_URL: ${SHORTENER_BASE_URL:-${BASE_URL:-http://localhost:${SHORTENER_PORT:-8080}}}
      SHORTENER_DB_URL: ${SHORTENER_DB_URL:-jdbc:mysql://mysql:3306/shortener}
      SHORTENER_DB_USER: &db-user ${SHORTENER_DB_USER:-shortener}
      SHORTENER_DB_PASSWORD: &db-password ${SHORTENER_DB_PASSWORD:-${DB_PASSWORD:?Set DB_PASSWORD in .env}}
    volumes:
      - logs:/data

  mysql:
    image: mysql:8.4
    restart: unless-stopped
    environment:
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
      MYSQL_DATABASE: shortener
      MYSQL_USER: *db-user
      MYSQL_PASSWORD: *db-password
    healthcheck:
      # Over TCP, which the image's first, temporary server does not open.
      test: ["CMD", "mysqladmin", "ping", "--host=127.0.0.1"]
      interval: 5s
      retries: 60
    volumes:
      - mysql:/var/lib/mysql

volumes:
  logs:
  mysql:
