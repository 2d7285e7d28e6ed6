import { leavesMission, type Link, linksOf } from '../../../../../engine/campaign/operation/graph';
import { MISSION_ENDS, type Operation } from '../../../../../engine/campaign/operation/operation';
import { type Listed, placesListed } from '../../../../../engine/campaign/operation/routeFaults';
import type { FieldPath } from '../../../../../saves/packs/values';
import { END_NAMES } from '../../../words/operation/choices';

export interface GraphNode {
  id: string;
  title: string;
  kind: Listed['kind'] | 'briefing' | 'won' | 'lost';
  /** Its page in the operation. */
  at: FieldPath;
}

/** Between nodes, by their places in the list. */
export interface Edge {
  from: number;
  to: number;
  failure: boolean;
}

/** The first node is where it begins. */
export interface Graph {
  nodes: GraphNode[];
  edges: Edge[];
}

/** Ways that run alike are one edge, and those that lead nowhere are none. */
function joined(nodes: GraphNode[], ways: readonly { from: string; to: string; failure: boolean }[]): Graph {
  const places = new Map(nodes.map(({ id }, place) => [id, place]));
  const edges = ways.flatMap(({ failure, ...ends }): [string, Edge][] => {
    const [from, to] = [places.get(ends.from), places.get(ends.to)];
    return from === undefined || to === undefined ? [] : [[[from, to, failure].join(), { from, to, failure }]];
  });
  return { nodes, edges: [...new Map(edges).values()] };
}

const isFailure = ({ kind }: Link): boolean => kind === 'failure' || kind === 'defeat' || kind === 'lost';

/** A mission from its briefing to all that may follow it. */
export function missionGraph(operation: Operation, place: number): Graph {
  const links = linksOf(operation).filter(({ at }) => at[1] === place);
  const isOwn = ({ at }: Listed): boolean => at[0] === 'missions' && at[1] === place;
  const places = placesListed(operation);
  const nodes: GraphNode[] = [
    ...places.filter(isOwn).map((own): GraphNode => (own.kind === 'mission' ? { ...own, kind: 'briefing' } : own)),
    ...MISSION_ENDS.map((end) => ({ id: end, title: END_NAMES[end], kind: end, at: ['missions', place, end] })),
    ...places.filter((other) => !isOwn(other) && links.some(({ to }) => to === other.id)),
  ];
  const ways = links.map((link) => ({
    ...link,
    from: leavesMission(link) ? link.kind : link.from,
    failure: isFailure(link),
  }));
  return joined(nodes, ways);
}

/** The missions and the endings. */
export const operationGraph = (operation: Operation): Graph =>
  joined(
    placesListed(operation).filter(({ at }) => at.length === 2),
    linksOf(operation).map((link) => ({ from: link.mission.id, to: link.to, failure: isFailure(link) })),
  );
