// A client predicts its own player and watches the others. It uses nothing of Node's, so a
// browser's WebSocket serves as well.
import type { Body, RopeView } from "hawser";

import * as game from "./game.js";

export class Client {
  readonly world = game.createLevel();
  readonly others = new Map<number, Body>();
  player?: game.Player;
  /** The last two snapshots, which the others are shown between. */
  earlier?: game.Snapshot;
  later?: game.Snapshot;
  private unanswered: game.Command[] = [];
  private sent = 0;

  constructor(private readonly send: (text: string) => void) {}

  /** Call it 60 times a second. */
  step(input: game.Input): void {
    if (!this.player) return;
    const command = { ...input, number: ++this.sent };
    this.send(JSON.stringify(command));
    this.unanswered.push(command);
    game.control(this.player, command);
    this.world.step(game.STEP);
  }

  receive(text: string): void {
    const snapshot = JSON.parse(text) as game.Snapshot;
    [this.earlier, this.later] = [this.later ?? snapshot, snapshot];
    // First make the world hold what the state may name, then load it, then replay.
    this.matchOthers(snapshot);
    this.player ??= game.createPlayer(this.world, snapshot.you);
    this.world.load(game.toBytes(snapshot.state), [this.player.body, this.player.hook]);
    this.unanswered = this.unanswered.filter(({ number }) => number > snapshot.obeyed);
    for (const command of this.unanswered) {
      game.control(this.player, command);
      this.world.step(game.STEP);
    }
  }

  private matchOthers({ you, players }: game.Snapshot): void {
    for (const [id, body] of this.others) {
      if (!players.some((each) => each.id === id)) {
        body.dispose();
        this.others.delete(id);
      }
    }
    for (const { id, position, velocity } of players.filter((each) => each.id !== you)) {
      const body = this.others.get(id) ?? game.createBody(this.world, id, true);
      this.others.set(id, body);
      body.teleport({ position, velocity });
    }
  }

  /**
   * Another player's rope, at a share of the way from the earlier snapshot to the later. Give it
   * to `world.drawView`, or to a live rope's `followPath`.
   */
  ropeOf(id: number, share: number): RopeView | undefined {
    const [from, to] = [this.earlier, this.later].map(
      (snapshot) => snapshot?.players.find((each) => each.id === id)?.rope,
    );
    if (to === undefined) return undefined;
    return this.world.readView(game.toBytes(from ?? to), game.toBytes(to), share);
  }
}
