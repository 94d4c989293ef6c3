FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci --no-audit --no-fund && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates ffmpeg \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data /recordings
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/core/text/data core/text/data
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/models models
COPY --from=build /app/samples samples
RUN ln -s /app/dist/cli/main.js /usr/local/bin/accentor
USER node
ENV NODE_ENV=production ACCENTOR_DATA=/data ACCENTOR_CACHE=/data/cache ACCENTOR_HOST=0.0.0.0 ACCENTOR_METRICS_PORT=9464
VOLUME /data
EXPOSE 3000
# The first start downloads the speech encoder.
HEALTHCHECK --start-period=10m \
  CMD node -e "fetch('http://127.0.0.1:$ACCENTOR_METRICS_PORT/readyz').then(({ ok }) => process.exit(+!ok))"
ENTRYPOINT ["accentor"]
CMD ["serve"]
