# METHYLSTREAM_TOKEN=$(openssl rand -hex 24) docker compose up --build
name: methylstream

x-environment: &environment
  KAFKA_BOOTSTRAP_SERVERS: kafka:19092

x-service: &service
  environment: *environment
  depends_on:
    kafka: {condition: service_healthy}
  volumes:
    - ./models:/app/models:ro
    - /tmp
  healthcheck:
    test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8080/q/health/ready"]
    interval: 5s
    timeout: 3s
    start_period: 60s
  restart: unless-stopped
  stop_grace_period: 40s
  mem_limit: 1g
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  kafka:
    image: apache/kafka:4.1.2
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: HOST://:9092,SERVICES://:19092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:9092,SERVICES://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,SERVICES:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: SERVICES
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-cluster.sh, cluster-id, --bootstrap-server, "kafka:19092"]
      interval: 15s
      timeout: 15s
      start_period: 60s
    restart: unless-stopped

  gateway:
    <<: *service
    build: {context: ., args: {SERVICE: gateway}}
    environment:
      <<: *environment
      METHYLSTREAM_TOKEN: ${METHYLSTREAM_TOKEN:?set it to a secret of at least 16 characters}
    ports: ["127.0.0.1:8080:8080"]

  encoder-service:
    <<: *service
    build: {context: ., args: {SERVICE: encoder-service}}

  basemodel-service:
    <<: *service
    build: {context: ., args: {SERVICE: basemodel-service}}

  meta-service:
    <<: *service
    build: {context: ., args: {SERVICE: meta-service}}

volumes:
  kafka:
