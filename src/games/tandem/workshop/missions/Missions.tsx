import type { ReactNode } from 'react';
import { Button } from '../../../../ui/kit/Button';
import { useKeys } from '../../../../ui/kit/useKeys';
import { NamedField } from '../../../../ui/workshop/Field';
import { NothingOpen, PiecesPage } from '../../../../ui/workshop/maps/Pieces';
import { packNames } from '../../words/pack/packNames';
import { useChosenPack } from '../packs';
import { BattleBoard } from './BattleBoard';
import { BattleForm } from './BattleForm';
import { openIn, useMissionEditor } from './editor';
import { newMission, removePiece } from './edits';
import { MissionBar } from './MissionBar';

function Story({ place }: { place: number }): ReactNode {
  return (
    <section aria-label="Story">
      {['name', 'briefing', 'won', 'lost'].map((key) => (
        <NamedField key={key} path={['missions', place, key]} name={packNames.field([key])} owner="Mission" />
      ))}
    </section>
  );
}

export function Missions(): ReactNode {
  const [pack, editor] = [useChosenPack(), useMissionEditor()];
  const open = openIn(pack, editor);
  useKeys({
    escape: () => useMissionEditor.setState({ picked: null, adding: null }),
    delete: () => editor.picked && removePiece(editor.picked),
  });
  if (!open) {
    return (
      <NothingOpen>
        <p className="lead">This pack has no mission, so it has duels and no career.</p>
        <Button onClick={newMission}>New mission</Button>
      </NothingOpen>
    );
  }
  const panel = editor.battle === null ? <Story place={open.place} /> : <BattleForm pack={pack} open={open} />;
  return (
    <PiecesPage label="This mission" bar={<MissionBar pack={pack} open={open} />} panel={panel}>
      <BattleBoard key={open.battle.map} pack={pack} battle={open.battle} />
    </PiecesPage>
  );
}
