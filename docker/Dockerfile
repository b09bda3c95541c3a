# One build, and from it an image for each service. The same jars hold native code for x86-64 and ARM64.
ARG BASE=debian:bookworm-slim

FROM --platform=$BUILDPLATFORM debian:bookworm-slim AS build
# Java's package fails without the folder for manual pages, which a slim image may lack.
RUN mkdir -p /usr/share/man/man1 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
      openjdk-17-jdk-headless maven python3-pip
WORKDIR /src
COPY . .
ARG MODULES=arm-service,vision-service,orchestrator-service,agent-service,simulator,cli
ARG MAVEN_OPTIONS=
RUN --mount=type=cache,target=/root/.m2,sharing=locked \
    mvn -B -ntp -Dquick -Dmaven.test.skip=true $MAVEN_OPTIONS -pl "$MODULES" -am package

FROM build AS models
RUN PHYSICLAW_VISION_MODELS_DIR=/models ORT_DISABLE_TELEMETRY=1 \
    java -jar /src/vision-service/target/quarkus-app/quarkus-run.jar fetch-models

FROM $BASE AS runtime
RUN mkdir -p /usr/share/man/man1 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
      openjdk-17-jre-headless ca-certificates curl \
 && rm -rf /var/lib/apt/lists/*
ARG USER_ID=1000
# A new volume takes its owner from the folder that it covers.
RUN useradd --uid "$USER_ID" --non-unique --home-dir /tmp --no-log-init physiclaw \
 && install -d -o physiclaw /data /data/running /keys /models /state /state/links \
      /state/links/arm /state/links/vision /state/links/tools /state/links/owner /state/links/agent \
      /volumes/arm /volumes/orchestrator /volumes/agent
ENV PHYSICLAW_HOME=/data PHYSICLAW_STATE=/state PHYSICLAW_VISION_MODELS_DIR=/models
# What the physiclaw command sets for the services that it starts.
ENV LANG=C.UTF-8 MALLOC_ARENA_MAX=2 ORT_DISABLE_TELEMETRY=1
WORKDIR /opt/physiclaw
# A checkout may be private to its owner, so its permissions are not taken over.
COPY --chmod=644 docker/java.options /opt/physiclaw/java.options
COPY --chmod=755 docker/physiclaw-in-image /usr/local/bin/physiclaw
COPY --from=build /src/cli/target/lib /opt/physiclaw/cli/target/lib
COPY --from=build /src/cli/target/physiclaw.jar /opt/physiclaw/cli/target/physiclaw.jar
USER physiclaw

FROM runtime AS arm
COPY --from=build /src/arm-service/target/quarkus-app /opt/physiclaw/arm-service/target/quarkus-app
ENTRYPOINT ["java", "@/opt/physiclaw/java.options", "-Xmx256m", \
            "-jar", "/opt/physiclaw/arm-service/target/quarkus-app/quarkus-run.jar"]

FROM runtime AS vision
COPY --from=build /src/vision-service/target/quarkus-app /opt/physiclaw/vision-service/target/quarkus-app
COPY --from=models --chown=physiclaw /models /models
ENTRYPOINT ["java", "@/opt/physiclaw/java.options", "-Xmx512m", \
            "-jar", "/opt/physiclaw/vision-service/target/quarkus-app/quarkus-run.jar"]

FROM runtime AS orchestrator
COPY --from=build /src/orchestrator-service/target/quarkus-app /opt/physiclaw/orchestrator-service/target/quarkus-app
ENTRYPOINT ["java", "@/opt/physiclaw/java.options", "-Xmx384m", \
            "-jar", "/opt/physiclaw/orchestrator-service/target/quarkus-app/quarkus-run.jar"]

FROM runtime AS agent
ENV PHYSICLAW_KEYS=/keys/keys.json
COPY --from=build /src/agent-service/target/quarkus-app /opt/physiclaw/agent-service/target/quarkus-app
ENTRYPOINT ["java", "@/opt/physiclaw/java.options", "-Xmx384m", \
            "-jar", "/opt/physiclaw/agent-service/target/quarkus-app/quarkus-run.jar"]

# `see` runs vision, `models test` the agent's providers, and `simulate` the simulator.
FROM vision AS cli
ENV PHYSICLAW_KEYS=/keys/keys.json
COPY --from=build /src/agent-service/target/quarkus-app /opt/physiclaw/agent-service/target/quarkus-app
COPY --from=build /src/simulator/target/lib /opt/physiclaw/simulator/target/lib
COPY --from=build /src/simulator/target/simulator.jar /opt/physiclaw/simulator/target/simulator.jar
ENTRYPOINT ["/usr/local/bin/physiclaw"]

FROM debian:bookworm-slim AS editor
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends nano \
 && rm -rf /var/lib/apt/lists/*
ARG USER_ID=1000
RUN useradd --uid "$USER_ID" --non-unique --home-dir /tmp --no-log-init physiclaw \
 && install -d -o physiclaw /data /data/running
ENV LANG=C.UTF-8
USER physiclaw
ENTRYPOINT ["nano", "/data/config.toml"]
