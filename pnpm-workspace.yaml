packages:
  - packages/*

allowBuilds:
  '@modelcontextprotocol/inspector': false
  esbuild: false
  node: true

catalog:
  '@types/ws': ^8.18.1
  obs-websocket-js: ^5.0.8
  ws: ^8.23.4
  zod: ^4.6.7
