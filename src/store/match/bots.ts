import { useEffect } from 'react';
import type { Types } from '../../engine/core/rules';
import { submit } from '../../saves/match';
import { messageOf } from '../../saves/messageOf';
import { PACES, usePace } from '../pace';
import { type BotQuestion, type BotReply, questionFor } from './botQuestion';
import { commit } from './commands';
import type { MatchState, MatchStore } from './matchStore';
import { isPlaying } from './playback';
import { restartingWorker } from '../startWorker';

/** A game's bots, usually in a worker. */
export interface BotClient<T extends Types> {
  ask(question: BotQuestion<T>): Promise<BotReply<T>>;
  /** How long the table rests before this answer, so that a person can take in what came before. */
  beatMs(answer: T['command']): number;
  stop(): void;
}

const BEAT_MS = 550;

/** Bots in a worker that exposes a function from question to reply. `beats` are for the answers that need less of one. */
export function workerBots<T extends Types>(
  create: () => Worker,
  beats: Partial<Record<T['command']['type'], number>>,
): BotClient<T> {
  const { call, stop } = restartingWorker<BotClient<T>['ask']>(create);
  return {
    ask: (question) => call((reply) => reply(question)),
    beatMs: ({ type }) => beats[type as T['command']['type']] ?? BEAT_MS,
    stop,
  };
}

const setFailure = (store: MatchStore, failure: string | null): void =>
  store.setState(({ bots }) => ({ bots: { ...bots, failure } }));

export const askAgain = (store: MatchStore): void => setFailure(store, null);

export const togglePause = (store: MatchStore): void =>
  store.setState(({ bots }) => ({ bots: { ...bots, paused: !bots.paused } }));

const mayAnswer = ({ readyForBot, bots, playback }: MatchState): boolean =>
  readyForBot && !bots.paused && !isPlaying(playback);

function giveReply(store: MatchStore, { answer, odds }: BotReply<Types>): void {
  const { match } = store.getState();
  const submitted = submit(match, match.state.decisions, answer, odds === undefined ? {} : { odds });
  if (submitted.refusal) setFailure(store, `Its choice was not legal. ${submitted.refusal.message}`);
  else commit(store, submitted.match);
}

/** Plays the bots' seats until the store ends or the returned function is called. A bot thinks while the dice land. */
export function playBots<T extends Types>(store: MatchStore<T>, client: BotClient<T>): () => void {
  // A late reply goes to the object of its own question, which nothing reads any more.
  let asked: { reply?: BotReply<T> } = {};
  let timer: ReturnType<typeof setTimeout> | undefined;

  function schedule(): void {
    const { reply } = asked;
    clearTimeout(timer);
    if (reply && mayAnswer(store.getState()))
      timer = setTimeout(() => giveReply(store, reply), client.beatMs(reply.answer) * PACES[usePace.getState()]);
  }

  async function ask(): Promise<void> {
    const own: typeof asked = (asked = {});
    const { match, bots } = store.getState();
    const question = bots.failure === null && questionFor(match);
    clearTimeout(timer);
    if (!question) return;
    try {
      own.reply = await client.ask(question);
      if (own === asked) schedule();
    } catch (error) {
      if (own === asked) setFailure(store, messageOf(error));
    }
  }

  const unsubscribe = store.subscribe((now, before) => {
    if (now.match.save.record !== before.match.save.record || now.bots.failure !== before.bots.failure) void ask();
    else if (mayAnswer(now) !== mayAnswer(before)) schedule();
  });

  function stop(): void {
    store.signal.removeEventListener('abort', stop);
    unsubscribe();
    asked = {};
    clearTimeout(timer);
    client.stop();
  }

  store.signal.addEventListener('abort', stop);
  void ask();
  return stop;
}

/** Plays the bots for as long as the calling screen is up. They answer only while it is `ready`. */
export function useBotPlay<T extends Types>(store: MatchStore<T>, startBots: () => BotClient<T>, ready: boolean): void {
  useEffect(() => store.setState({ readyForBot: ready }), [store, ready]);
  useEffect(() => playBots(store, startBots()), [store, startBots]);
}
