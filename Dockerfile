FROM eclipse-temurin:25-jdk AS build
RUN apt-get update && apt-get install -y --no-install-recommends curl && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY . .
RUN ./mvnw -B -Dquick package && cp -R ear/target/shortener-*/shortener-*/ /opt/shortener

FROM eclipse-temurin:25-jre
COPY --from=build /opt/shortener /opt/shortener
RUN useradd --system shortener && install -d -o shortener -m 700 /data
USER shortener
ENV PATH=/opt/shortener/bin:$PATH SHORTENER_BIND=0.0.0.0 SHORTENER_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["shortener"]
CMD ["serve"]
