import type { ReactNode } from 'react';
import { rowOf } from '../../../engine/core/square';
import { GM } from '../../../engine/tandem/model/state';
import { useInput, wordedFor } from '../../../ui/kit/input';
import { Banner } from '../../../ui/table/Banner';
import { PromptBox, Prompts, WaitingPrompt } from '../../../ui/table/PromptBox';
import { SEAT_NAMES } from '../words/labels';
import { characterName, sideName } from '../words/names';
import { hintOf } from './hints';
import type { TableView } from './tableView';

/** Passes over the board as each turn and each round's declaring begins. */
function Herald({ view: { scene, decision } }: { view: TableView }): ReactNode {
  const { state } = scene;
  const { turn, round } = state.battle ?? {};
  if (decision?.kind === 'declare') {
    return (
      <Banner key={`${round} ${decision.side}`} side={decision.side} lowered={false}>
        Round {round} · {sideName(state, decision.side)} declares
      </Banner>
    );
  }
  const unit = turn && state.units[turn.unit];
  return (
    unit && (
      <Banner key={`${round} ${turn.unit} ${turn.seat}`} side={unit.side} lowered={rowOf(unit.square) < 3}>
        {characterName(state, turn)}
        {state.crews[turn.unit] && ` · ${SEAT_NAMES[turn.seat]}`}
      </Banner>
    )
  );
}

/** Whose choice it is, and what it is about. In a lesson the card says that instead. */
export function Prompt({ view, coached }: { view: TableView; coached: boolean }): ReactNode {
  const { scene, decision, botDecision, playing, handingOver } = view;
  const { state } = scene;
  const input = useInput();
  const hint = hintOf(view);
  const waitingFor = botDecision?.side ?? (playing ? state.units[state.battle?.turn?.unit ?? -1]?.side : undefined);
  return (
    <>
      <Prompts hidden={coached}>
        {decision && hint && (
          <PromptBox
            who={sideName(state, decision.side)}
            urgent={decision.kind === 'overwatch' || decision.kind === 'blow'}
            data-decision={decision.kind}
          >
            <span>{wordedFor(input, hint)}</span>
          </PromptBox>
        )}
        {handingOver && (
          <PromptBox who={sideName(state, GM)} className="side-1" urgent data-decision="handOver">
            <span>Take the screen, and have the players look away.</span>
          </PromptBox>
        )}
        {waitingFor !== undefined && (
          <WaitingPrompt side={waitingFor} who={sideName(state, waitingFor)} playing={playing} />
        )}
      </Prompts>
      <Herald view={view} />
    </>
  );
}
