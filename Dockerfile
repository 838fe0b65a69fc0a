# One image a service: docker build --build-arg SERVICE=gateway -t methylstream/gateway .
# The command line, for training jobs: docker build --target cli -t methylstream/cli .
FROM eclipse-temurin:25-jdk AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2,sharing=locked ./build --batch-mode --quiet -Dquick package

FROM eclipse-temurin:25-jre AS base
# curl is for Compose's health checks, and libgomp for XGBoost and LightGBM.
RUN apt-get update && apt-get install -y --no-install-recommends curl libgomp1 && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY models/ models/
COPY scripts/jvm.options ./
USER 10001:10001

FROM base AS cli
COPY recipes/ recipes/
COPY --from=build /source/cli/target/lib/ lib/
COPY --from=build /source/cli/target/methylstream-cli.jar ./
ENTRYPOINT ["java", "@/app/jvm.options", "-XX:+UseParallelGC", "-XX:MaxRAMPercentage=60", "-Dmethylstream.home=/app", "-jar", "/app/methylstream-cli.jar"]

FROM base AS service
ARG SERVICE
COPY --from=build /source/${SERVICE}/target/quarkus-app/ ./
ENV JAVA_TOOL_OPTIONS=-Xmx512m QUARKUS_HTTP_HOST=0.0.0.0 QUARKUS_HTTP_PORT=8080
EXPOSE 8080
ENTRYPOINT ["java", "@/app/jvm.options", "-XX:+UseSerialGC", "-XX:+ExitOnOutOfMemoryError", "-jar", "/app/quarkus-run.jar"]
