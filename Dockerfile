# ./dev installs Rust and wasm-opt with micromamba, as it does for the tests.
FROM debian:bookworm-slim AS build
COPY --from=mambaorg/micromamba:2 /bin/micromamba /usr/local/bin/
RUN apt-get update \
    && apt-get install -y --no-install-recommends build-essential ca-certificates curl
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.cache/petes-casino \
    --mount=type=cache,target=/root/.cargo/registry \
    --mount=type=cache,target=/source/target \
    ./dev build && scripts/try.sh target/release/pete && cp target/release/pete /usr/local/bin/

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /var/lib/pete pete \
    && install -d -o pete -g pete -m 700 /var/lib/pete
COPY --from=build /usr/local/bin/pete /usr/local/bin/
USER pete
WORKDIR /var/lib/pete
VOLUME /var/lib/pete
ENV PETE_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["pete"]
CMD ["serve"]
