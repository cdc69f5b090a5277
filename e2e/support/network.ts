import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Some text, and other text of the same length to put in its place. */
export type Swap = [from: string, to: string];

function swapped(bytes: Buffer, swap?: Swap): Buffer {
  if (!swap || !bytes.includes(swap[0])) return bytes;
  return Buffer.from(bytes.toString("latin1").replaceAll(...swap), "latin1");
}

/** A loopback proxy between one browser and the server, which can fail as networks do. */
export class Network {
  /** Changes to what the browser sends, and to what it is sent. */
  swaps: { requests?: Swap; replies?: Swap } = {};
  /** How long everything takes to cross, each way. Set it only once. */
  delayMs = 0;
  private state: "up" | "cut" | "silent" = "up";
  private readonly sockets = new Set<Socket>();
  /** Connections that lived through a silence, and can carry nothing more. */
  private readonly dead = new WeakSet<Socket>();
  private readonly blocked = new Map<string, "refuse" | "ignore">();
  private readonly listener = createServer({ noDelay: true }, (socket) => this.carry(socket));

  constructor(private readonly serverPort: number) {}

  async open(): Promise<string> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  /** Resets every connection, and each new one. */
  cut(): void {
    this.state = "cut";
    for (const socket of this.sockets) socket.destroy();
  }

  /** Loses everything without telling either end, like a tunnel. */
  silence(): void {
    this.state = "silent";
  }

  restore(): void {
    for (const socket of this.sockets) this.dead.add(socket);
    this.state = "up";
  }

  /** Turns away new requests for a path, or leaves them unanswered. */
  block(path: string, how: "refuse" | "ignore"): void {
    this.blocked.set(path, how);
  }

  unblock(path: string): void {
    this.blocked.delete(path);
  }

  close(): void {
    this.cut();
    this.listener.close();
  }

  private carry(near: Socket): void {
    const far = connect({ port: this.serverPort, host: "127.0.0.1", noDelay: true });
    const carries = () => this.state === "up" && !this.dead.has(near);
    for (const socket of [near, far]) {
      this.sockets.add(socket);
      socket.on("error", () => socket.destroy());
      socket.on("close", () => this.sockets.delete(socket));
    }
    near.on("close", () => far.destroy());
    const cross = (arrive: () => void) =>
      this.delayMs ? setTimeout(arrive, this.delayMs) : arrive();
    far.on("close", () => carries() && cross(() => near.end()));
    far.on(
      "data",
      (bytes) => carries() && cross(() => near.write(swapped(bytes, this.swaps.replies))),
    );
    near.on("data", (bytes) => {
      const block = this.blocked.get(/^GET ([^ ?]+)/.exec(bytes.toString("latin1"))?.[1] ?? "");
      if (this.state === "silent" || block === "ignore") return;
      if (block || !carries()) near.destroy();
      else cross(() => far.write(swapped(bytes, this.swaps.requests)));
    });
  }
}
