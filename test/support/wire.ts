import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export type Wire = Awaited<ReturnType<typeof layWire>>;

/** The network between the product and one loopback service. */
export async function layWire(targetPort: number) {
  const links = new Map<Socket, Socket>();
  const stalled = new WeakSet<Socket>();
  const cut = (near: Socket) => {
    links.get(near)?.destroy();
    links.delete(near);
    near.destroy();
  };

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: targetPort, host: '127.0.0.1', noDelay: true });
    links.set(near, far);
    near.on('error', () => {}).on('close', () => cut(near));
    far.on('error', () => stalled.has(near) || cut(near));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const drop = () => [...links.keys()].forEach(cut);

  return {
    /** The same settings, with the service's addresses leading through here. */
    reroute: (settings: Record<string, string>) =>
      Object.fromEntries(
        Object.entries(settings).map(([name, value]) => [
          name,
          value.replace(`127.0.0.1:${targetPort}`, `127.0.0.1:${port}`),
        ]),
      ),
    drop,
    /** What is open stays open and carries nothing, not even its end. Returns the function that lets it flow again. */
    stall() {
      const caught = [...links].filter(([near]) => !stalled.has(near));
      for (const [near, far] of caught) {
        stalled.add(near);
        near.unpipe(far);
        far.unpipe(near);
      }
      return () => {
        for (const [near, far] of caught) {
          stalled.delete(near);
          if (far.destroyed) cut(near);
          else near.pipe(far).pipe(near);
        }
      };
    },
    close() {
      drop();
      server.close();
    },
  };
}
