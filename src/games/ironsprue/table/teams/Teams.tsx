import type { ReactNode } from 'react';
import { opponent, type Side } from '../../../../engine/core/sides';
import { useSeats } from '../../../../store/match/hooks';
import type { TableView } from '../tableView';
import { BotPicking } from './BotPicking';
import { Reveal } from './Reveal';
import { SecretPick } from './SecretPick';
import { TeamPicker } from './TeamPicker';

interface TeamsProps {
  view: TableView;
  /** Who is picking a team. With nobody, both teams are revealed. */
  picker?: Side;
  onRevealed: () => void;
}

export default function Teams({ view: { scene, botDecision, tray }, picker, onRevealed }: TeamsProps): ReactNode {
  const seats = useSeats();
  if (picker === undefined) return <Reveal scene={scene} tray={tray} onDone={onRevealed} />;
  const Picker = botDecision ? BotPicking : seats[opponent(picker)].kind === 'bot' ? TeamPicker : SecretPick;
  return <Picker key={scene.state.decisions} scene={scene} side={picker} />;
}
