import type { ReactNode } from 'react';
import { rowOf } from '../../../engine/core/hex';
import { isMech } from '../../../engine/overcharge/model/unit';
import { activeUnit } from '../../../engine/overcharge/turn/current';
import { heatCapOf } from '../../../engine/overcharge/unit/stats';
import { useInput, wordedFor } from '../../../ui/kit/input';
import { Banner } from '../../../ui/table/Banner';
import { PromptBox, Prompts, WaitingPrompt } from '../../../ui/table/PromptBox';
import { characterName, sideName } from '../words/names';
import { hintOf } from './hints';
import styles from './table.module.css';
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
            <span>
              {decision.kind === 'turn' && turn && active && (
                <strong className={styles.budget} aria-hidden>
                  {turn.ap} AP{isMech(active) && ` · Heat ${active.heat} of ${heatCapOf(scene, active)}`} ·{' '}
                </strong>
              )}
              {wordedFor(input, hint)}
            </span>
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
