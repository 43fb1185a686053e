// Loaded into the product's processes in a long run. Only after a collection does the heap show what is kept.
process.on('SIGURG', () => {
  globalThis.gc();
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  process.stderr.write(`memory ${heapUsed + arrayBuffers} ${rss}\n`);
});
