packages:
  - packages/*

allowBuilds:
  '@modelcontextprotocol/inspector': false
  esbuild: false
  koffi: false
  node: true
  usb: false

catalog:
  '@types/ws': ^8.18.1
  obs-websocket-js: ^5.0.8
  ws: ^8.23.4
  zod: ^4.6.7
