# PhysiClaw on a Linux home server: see docs/deployment.md. `docker/physiclaw up` writes the .env that this reads.
name: physiclaw

x-build: &build
  context: .
  dockerfile: docker/Dockerfile
  args:
    USER_ID: ${USER_ID:-1000}

x-confined: &confined
  read_only: true
  # The native libraries are unpacked there.
  tmpfs: ["/tmp:exec,mode=1777"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local
  environment:
    TZ: ${TIME_ZONE:-UTC}
    # None is loopback, so every link is TLS.
    PHYSICLAW_ARM_ADDRESS: arm:8051
    PHYSICLAW_VISION_ADDRESS: vision:8052
    PHYSICLAW_SERVER_GRPC_ADDRESS: orchestrator:8053
    PHYSICLAW_AGENT_ADDRESS: agent:8054
    PHYSICLAW_SERVER_HOST: 0.0.0.0
    PHYSICLAW_SERVER_PORT: 8048
    PHYSICLAW_SERVER_ALLOWED_HOSTS: ${ALLOWED_HOSTS:-${LAN_ADDRESS:-}}
    PHYSICLAW_BRIDGE_HOST: 0.0.0.0
    # The simulator sets LAN_ADDRESS empty. Where it is not set at all, the server asks for it and shows no QR code.
    PHYSICLAW_BRIDGE_PUBLIC_HOST: ${LAN_ADDRESS:-orchestrator${LAN_ADDRESS-.invalid}}

x-service: &service
  <<: *confined
  restart: unless-stopped
  # The orchestrator finishes its gesture and parks.
  stop_grace_period: 20s

x-health: &health
  interval: 10s
  timeout: 5s
  retries: 3
  start_period: 2m

services:
  arm:
    <<: *service
    build: {<<: *build, target: arm}
    hostname: arm
    # A device that is plugged in again is a new node, which `devices:` would miss. So the container sees the host's
    # /dev, and may open USB serial ports (188, 166) and cameras (81) in it.
    device_cgroup_rules: ["c 188:* rw", "c 166:* rw", "c 81:* rw"]
    group_add: ["${SERIAL_GROUP:-20}", "${VIDEO_GROUP:-44}"]
    # The last two hide the host's terminals and shared memory.
    tmpfs: ["/tmp:exec,mode=1777", /dev/pts, /dev/shm]
    volumes:
      - /dev:/dev:ro
      # Two containers that are made at once cannot both fill a new volume, so the orchestrator's does.
      - home:/data:ro,nocopy
      - arm-state:/state
      - arm-link:/state/links/arm
    healthcheck:
      <<: *health
      test: [CMD, curl, -fsSk, --noproxy, "*", "https://arm:8051/health"]

  vision:
    <<: *service
    build: {<<: *build, target: vision}
    hostname: vision
    volumes:
      - home:/data:ro,nocopy
      - models:/models
      - vision-state:/state
      - vision-link:/state/links/vision
    healthcheck:
      <<: *health
      test: [CMD, curl, -fsSk, --noproxy, "*", "https://vision:8052/health"]

  orchestrator:
    <<: *service
    build: {<<: *build, target: orchestrator}
    hostname: orchestrator
    # Any order starts well. This one stops well.
    depends_on: [arm, vision]
    # For a model or a webhook that the host serves.
    extra_hosts: &host ["host.docker.internal:host-gateway"]
    ports:
      # MCP and the console
      - ${MCP_ADDRESS:-127.0.0.1}:8048:8048
      # The phone's page
      - 0.0.0.0:8049:8049
    volumes:
      - home:/data:ro
      - running:/data/running
      - orchestrator-state:/state
      - arm-link:/state/links/arm
      - vision-link:/state/links/vision
      - tools-link:/state/links/tools
      - owner-link:/state/links/owner
      - agent-link:/state/links/agent
    healthcheck:
      <<: *health
      test: [CMD, curl, -fsS, --noproxy, "*", "http://orchestrator:8048/health"]

  agent:
    <<: *service
    build: {<<: *build, target: agent}
    hostname: agent
    depends_on: [orchestrator]
    extra_hosts: *host
    volumes:
      # It saves the console's settings, and moves any provider's key from there to where no other service can read it.
      - home:/data
      - keys:/keys
      - running:/data/running
      - agent-state:/state
      - tools-link:/state/links/tools
      - agent-link:/state/links/agent
    healthcheck:
      <<: *health
      test: [CMD, curl, -fsSk, --noproxy, "*", "https://agent:8054/health"]

  # A simulated rig, which plugs itself into the arm's container and calibrates.
  simulator:
    <<: *service
    build: {<<: *build, target: cli}
    profiles: [simulator]
    command: [simulate]
    # Its ports have no token, so they stay on loopback, which it shares with the arm alone.
    network_mode: service:arm
    depends_on:
      orchestrator: {condition: service_healthy}
    volumes:
      - running:/data/running
      - simulator-state:/state
      - owner-link:/state/links/owner
    healthcheck:
      <<: *health
      test: [CMD, curl, -fsS, --noproxy, "*", "http://127.0.0.1:8050/rig"]

  # The physiclaw command, for `docker compose run`.
  cli:
    <<: *confined
    build: {<<: *build, target: cli}
    profiles: [tools]
    # So 127.0.0.1:8048 means here what it means on the host.
    network_mode: service:orchestrator
    depends_on:
      orchestrator: {condition: service_healthy}
    volumes:
      - home:/data
      - keys:/keys
      - running:/data/running
      - models:/models
      - orchestrator-state:/state
      - owner-link:/state/links/owner
      - agent-link:/state/links/agent

  # For backup, restore, set-aside and report. It sees every service's files, so it has no network.
  maintenance:
    <<: *confined
    build: {<<: *build, target: cli}
    profiles: [tools]
    network_mode: none
    volumes:
      - home:/data
      - keys:/keys
      - arm-state:/volumes/arm
      - orchestrator-state:/volumes/orchestrator
      - agent-state:/volumes/agent

  # Needs no other service, so it can mend the settings that keep them from starting.
  editor:
    <<: *confined
    build: {<<: *build, target: editor}
    profiles: [tools]
    network_mode: none
    volumes:
      - home:/data

volumes:
  home:
  keys:
  running:
  models:
  arm-state:
  vision-state:
  orchestrator-state:
  agent-state:
  simulator-state:
  # Each holds one link's token and pin, and only its two ends mount it.
  arm-link:
  vision-link:
  tools-link:
  owner-link:
  agent-link:
