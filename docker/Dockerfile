# From the top of the checkout: docker build -f docker/Dockerfile -t jailbreakd .
# With podman, add `--format docker`, or the HEALTHCHECK is dropped.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends gcc libc6-dev libcjson-dev libmicrohttpd-dev make \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /src
COPY . .
RUN make -j"$(nproc)" && sh docker/stage.sh build/jailbreakd /image

FROM scratch
LABEL org.opencontainers.image.title="jailbreakd" \
    org.opencontainers.image.description="The fewest doors to open so that every prisoner gets out" \
    org.opencontainers.image.licenses="MIT"
COPY --from=build /image /
# A number, because Kubernetes cannot check runAsNonRoot against a name.
USER 65532:65532
ENV JAILBREAK_HOST=0.0.0.0
EXPOSE 8080
# The probe finds the port in the environment: change it with PORT, not with --port.
HEALTHCHECK --interval=10s --timeout=5s CMD ["/usr/bin/jailbreakd", "--healthcheck"]
ENTRYPOINT ["/usr/bin/jailbreakd"]
