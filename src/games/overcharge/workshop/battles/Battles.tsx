import type { ReactNode } from 'react';
import { placeIn } from '../../../../store/packs/items';
import { Button } from '../../../../ui/kit/Button';
import { Choices } from '../../../../ui/kit/Choices';
import { useKeys } from '../../../../ui/kit/useKeys';
import { EditorBar } from '../../../../ui/workshop/maps/MapBar';
import { NothingOpen, PiecesPage } from '../../../../ui/workshop/maps/Pieces';
import { GOAL_NAMES } from '../../words/labels';
import { ItemMenus } from '../ItemMenus';
import { useChosenPack } from '../packs';
import { playBattle } from '../play';
import { BattleBoard } from './BattleBoard';
import { BattleForm } from './BattleForm';
import { openBattle, pickForce, useBattleEditor } from './editor';
import { newBattle, removeForce } from './edits';
import styles from '../workshop.module.css';

const PAGES = [
  { value: 'Forces', label: 'Goal and forces' },
  { value: 'Story', label: 'Story' },
] as const;

export function Battles(): ReactNode {
  const [pack, { battle: id, picked, page }] = [useChosenPack(), useBattleEditor()];
  const place = placeIn(pack.battles, id);
  const battle = pack.battles[place];
  useKeys({ escape: () => pickForce(null), delete: () => picked !== null && removeForce(picked) });
  const adder = <Button onClick={newBattle}>New battle</Button>;
  if (!battle) {
    return (
      <NothingOpen>
        <p className="lead">This pack has no battle, so it has duels and no sortie.</p>
        {adder}
      </NothingOpen>
    );
  }
  const notes = pack.battles.map(({ goal, danger }) => `${GOAL_NAMES[goal.kind]}, danger ${danger}`);
  const bar = (
    <EditorBar play="Play this battle" onPlay={() => playBattle(battle)}>
      <ItemMenus list="battles" place={place} notes={notes} onOpen={openBattle}>
        {adder}
      </ItemMenus>
      <Choices
        className={styles.pages}
        label="Part of the battle"
        choices={PAGES}
        value={page}
        onChoose={(next) => useBattleEditor.setState({ page: next, picked: null, adding: null })}
      />
    </EditorBar>
  );
  return (
    <PiecesPage label="This battle" bar={bar} panel={<BattleForm pack={pack} battle={battle} place={place} />}>
      <BattleBoard key={battle.map} pack={pack} battle={battle} />
    </PiecesPage>
  );
}
