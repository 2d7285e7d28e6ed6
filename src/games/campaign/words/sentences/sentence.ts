import type { GameEvent } from '../../../../engine/campaign/model/events';
import type { State } from '../../../../engine/campaign/model/state';
import type { PilotId } from '../../../../engine/campaign/model/terms';
import type { Pack } from '../../../../engine/campaign/pack/pack';
import type { SentenceTable } from '../../../../saves/log';

export interface LogScene {
  pack: Pack;
  /** Just after the event being told, and just before it. */
  state: State;
  before: State;
  name: (pilot: PilotId) => string;
  /** The event, and those after it that share its sentence. */
  run: readonly GameEvent[];
}

export type Sentences = SentenceTable<GameEvent, LogScene>;

/** An item of a pack by its name. One that the pack lacks goes by its ID. */
export const nameIn = (items: readonly { id: string; name: string }[], id: string): string =>
  items.find((item) => item.id === id)?.name ?? id;

/** With a full stop, unless it has its own ending. */
export const stopped = (text: string): string => (/[.!?…]["”’')]*$/.test(text) ? text : `${text}.`);
