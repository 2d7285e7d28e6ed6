import type { ReactNode } from 'react';
import { rowOf } from '../../../engine/core/hex';
import { activeUnit } from '../../../engine/overcharge/turn/current';
import { useInput, wordedFor } from '../../../ui/kit/input';
import { Banner } from '../../../ui/table/Banner';
import { PromptBox, Prompts, WaitingPrompt } from '../../../ui/table/PromptBox';
import { characterName, sideName } from '../words/names';
import { hintOf } from './hints';
import type { TableView } from './tableView';

/** Whose choice it is and what it is about, and a banner as each turn begins. A lesson has its card instead. */
export function Prompt({ view, coached }: { view: TableView; coached: boolean }): ReactNode {
  const { scene, decision, botDecision, playing } = view;
  const { state } = scene;
  const [input, hint] = [useInput(), hintOf(view)];
  const { turn, round } = state.battle ?? {};
  const active = turn && activeUnit(scene);
  const awaited = botDecision?.side ?? (playing ? active?.side : undefined);
  return (
    <>
      <Prompts hidden={coached}>
        {decision && hint && (
          <PromptBox
            who={sideName(state, decision.side)}
            urgent={decision.kind === 'reaction'}
            data-decision={decision.kind}
          >
            <span>{wordedFor(input, hint)}</span>
          </PromptBox>
        )}
        {awaited !== undefined && <WaitingPrompt side={awaited} who={sideName(state, awaited)} playing={playing} />}
      </Prompts>
      {turn && active && (
        <Banner key={`${round} ${turn.unit}`} side={active.side} lowered={rowOf(active.hex) < 3}>
          {characterName(state, turn.unit)}
        </Banner>
      )}
    </>
  );
}
