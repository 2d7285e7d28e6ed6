import clsx from 'clsx';
import type { ReactNode, RefObject } from 'react';
import type { Refusal } from '../../engine/core/refusal';
import type { Types } from '../../engine/core/rules';
import type { Asked } from '../../store/match/asked';
import { askAgain, togglePause } from '../../store/match/bots';
import { isBeyondUndo } from '../../store/match/commands';
import { useBots, useMatchStore, useSeats } from '../../store/match/hooks';
import { skip } from '../../store/match/playback';
import { Button } from '../kit/Button';
import { useLatePress } from '../kit/latePress';
import { Remark } from '../kit/Remark';
import { RuleLink } from '../kit/RuleLink';
import { useKeys } from '../kit/useKeys';
import styles from './press-footer.module.css';

export interface Press {
  label: string;
  key: string;
  run: () => void;
  /** What it gives the game. */
  commands?: () => readonly { type: string }[];
  /** It cannot be taken back, though it gives no command. */
  final?: boolean;
  primary?: boolean;
  barred?: boolean;
  warning?: string;
}

/** Each kind of press has a place of its own, so that one of another kind never arrives under a finger. */
export interface Presses {
  /** Decides nothing. */
  back?: Press;
  /** Goes without an action or a reaction. */
  decline?: Press;
  /** Gives what is previewed. */
  confirm?: Press;
}

const KEY_NAMES: Record<string, string> = { Space: ' ', Esc: 'escape' };
const keyOf = ({ key }: Press): string => KEY_NAMES[key] ?? key.toLowerCase();

interface PressProps {
  place: keyof Presses;
  press: Press | undefined;
  ref?: RefObject<HTMLButtonElement | null>;
  /** It has arrived under the last press. */
  waiting?: boolean;
  /** The question has only just changed. */
  beat?: boolean;
}

function PressButton({ place, press, ref, waiting = false, beat = false }: PressProps & { press: Press }): ReactNode {
  const { label, key, run, primary, barred, warning } = press;
  const take = (): void => (waiting || beat ? undefined : run());
  useKeys({ [keyOf(press)]: take });
  return (
    <Button
      ref={ref}
      primary={primary}
      className={clsx(styles[place], primary && styles.primary, beat && styles.beat)}
      data-testid={primary ? 'main-button' : undefined}
      aria-label={label}
      aria-description={warning}
      aria-disabled={waiting || barred}
      onClick={take}
    >
      <span>{label}</span>
      {warning ? <mark>{warning}</mark> : <kbd>{key}</kbd>}
    </Button>
  );
}

function Place({ press, ...props }: PressProps): ReactNode {
  if (press) return <PressButton press={press} {...props} />;
  return <span className={clsx(styles.empty, styles[props.place])} aria-hidden />;
}

interface PressFooterProps {
  asked: Asked<Types>;
  presses: Presses;
  /** Why what is planned cannot be confirmed. */
  refusal?: Refusal | null;
  /** Something has been chosen since the question was put, which shows that the player has seen it. */
  planned: boolean;
  /** From `useBeat`. */
  beat: boolean;
  over: boolean;
  onCancel: () => void;
}

function useAnswer(
  { asked, planned }: PressFooterProps,
  press: Press | undefined,
): Pick<PressProps, 'ref' | 'waiting'> {
  const store = useMatchStore();
  const [ref, waiting] = useLatePress({
    meaning: [asked.scene.state.decisions, press?.label].join(),
    expected: planned,
    key: press && keyOf(press),
    isFinal: () => press?.final ?? isBeyondUndo(store, press?.commands?.() ?? []),
  });
  return { ref, waiting };
}

/** A bot that has failed can be asked again, and two bots can be paused. */
function useBotPress({ asked: { botDecision, obstacle }, over }: PressFooterProps): Press | undefined {
  const store = useMatchStore();
  const { paused, failure } = useBots();
  const unattended = useSeats().every(({ kind }) => kind === 'bot');
  if (botDecision && failure !== null)
    return { label: 'Try again', key: 'Enter', run: () => askAgain(store), primary: true };
  if (!unattended || obstacle !== null || over) return undefined;
  return { label: paused ? 'Resume' : 'Pause', key: 'K', run: () => togglePause(store), primary: true };
}

/** The foot of the table's panel: the buttons that cancel, decline and confirm. */
export function PressFooter(props: PressFooterProps): ReactNode {
  const { asked, presses, refusal, beat, over, onCancel } = props;
  const store = useMatchStore();
  const botPress = useBotPress(props);
  const skipping: Presses = { back: { label: 'Skip ahead', key: 'Space', run: () => skip(store) } };
  const { back, decline, confirm = botPress } = asked.playing ? skipping : presses;
  const failure = useBots().failure;
  const declining = useAnswer(props, decline);
  const confirming = useAnswer(props, confirm);
  useKeys({ escape: back?.key === 'Esc' ? undefined : onCancel });
  // Each decision has buttons of its own, so that neither the focus nor a double click carries over to the next.
  const question = asked.decision ? asked.scene.state.decisions : '';
  return (
    <footer className={styles.footer} data-waiting={beat || declining.waiting || confirming.waiting}>
      {refusal && (
        <Remark>
          {refusal.message} <RuleLink rule={refusal.rule} />
        </Remark>
      )}
      {asked.botDecision && failure !== null && (
        <Remark role="alert">The bot has stopped. {failure} The game is kept.</Remark>
      )}
      {(asked.playing || !over) && (
        <div className={styles.places}>
          <Place key={back?.key} place="back" press={back} />
          <Place key={`decline ${question}`} place="decline" press={decline} {...declining} beat={beat} />
          <Place key={`confirm ${question}`} place="confirm" press={confirm} {...confirming} beat={beat} />
        </div>
      )}
    </footer>
  );
}
