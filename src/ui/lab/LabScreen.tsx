import type { ReactNode } from 'react';
import type { LabParts } from '../../store/lab/labParts';
import type { BatchToolProps } from './BatchTool';
import { LabFrame } from './LabFrame';
import type { LabTypes } from './panel';
import { SearchTool } from './search/SearchTool';
import { SweepTool } from './sweep/SweepTool';
import { TournamentTool } from './tournament/TournamentTool';
import { TuneTool } from './tune/TuneTool';

/** One game's Lab with every tool, as a screen. */
export function labScreen<L extends LabTypes, Request>(
  game: BatchToolProps<L, Request> & { parts: LabParts },
): () => ReactNode {
  const { parts } = game;
  const more = {
    Search: <SearchTool parts={parts} />,
    Tournament: <TournamentTool parts={parts} />,
    Sweep: <SweepTool parts={parts} />,
    Tune: <TuneTool parts={parts} />,
  };
  return () => <LabFrame {...game} more={more} />;
}
