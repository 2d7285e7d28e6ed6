import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { PackRemark } from '../../../../../saves/packs/format';
import { counted, listed } from '../../../../../saves/words';
import { StoryIcon } from '../../../art/Icons';
import { useOperation } from '../context';
import { isWithin, openAt, pageOf } from '../view';
import { Edges, leftOf, NODE_HEIGHT, ROW_HEIGHT } from './Edges';
import styles from './graph.module.css';
import { type GraphNode, missionGraph, operationGraph } from './graphs';
import { layoutOf } from './layout';

const CAPTIONS: Partial<Record<GraphNode['kind'], string>> = {
  briefing: 'Briefing',
  battle: 'Battle',
  mission: 'Mission',
  ending: 'Ending',
};

const NODE_WIDTH = { least: 108, most: 200 };
const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** The arrows go through the nodes in the order that they are read in. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const [by, nodes] = [STEPS[event.key], [...event.currentTarget.querySelectorAll('button')]];
  if (!by) return;
  event.preventDefault();
  nodes[nodes.findIndex((node) => node === event.target) + by]?.focus();
}

/** The open mission's scenes, or else the missions, from the top down. */
export function GraphView(): ReactNode {
  const { operation, mission, page, faults } = useOperation();
  const graph = useMemo(
    () => (mission === null ? operationGraph(operation) : missionGraph(operation, mission)),
    [operation, mission],
  );
  const layout = useMemo(() => layoutOf(graph), [graph]);
  const chosen = graph.nodes.findIndex(({ at }) => at.join() === page.join());
  const pane = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [within, node] = [pane.current, pane.current?.querySelector<HTMLElement>('[aria-current=true]')];
    const top = node ? node.offsetTop : 0;
    if (within && (top < within.scrollTop || top + ROW_HEIGHT > within.scrollTop + within.clientHeight))
      within.scrollTop = top - within.clientHeight / 2;
  }, [chosen, mission]);

  const isAt = ({ kind, at }: GraphNode, fault: PackRemark): boolean =>
    kind === 'mission' ? isWithin(fault.at, at) : pageOf(operation, fault.at).join() === at.join();
  const waysFrom = (place: number): string =>
    [false, true]
      .map((failure) => {
        const titles = graph.edges.flatMap(
          (edge) => (edge.from === place && edge.failure === failure && graph.nodes[edge.to]?.title) || [],
        );
        return titles.length > 0 ? `${failure ? 'Failure leads' : 'Leads'} to ${listed(titles)}.` : '';
      })
      .join(' ');
  const placed = layout.spots
    .map((spot, place) => ({ ...spot, place, node: graph.nodes[place] as GraphNode }))
    .sort((one, other) => one.row - other.row || one.x - other.x);
  return (
    <div className={styles.pane} ref={pane}>
      <div
        className={styles.graph}
        role="group"
        aria-label={mission === null ? 'Graph of the missions' : 'Graph of the scenes'}
        style={{ minWidth: layout.width * NODE_WIDTH.least, maxWidth: layout.width * NODE_WIDTH.most }}
        onKeyDown={moveFocus}
      >
        <Edges layout={layout} chosen={chosen} />
        {placed.map(({ node, place, row, x }) => {
          const count = faults.filter((fault) => isAt(node, fault)).length;
          const caption = CAPTIONS[node.kind];
          return (
            <button
              key={node.at.join()}
              type="button"
              className={styles.node}
              style={{
                top: row * ROW_HEIGHT,
                height: NODE_HEIGHT,
                left: `${leftOf(x, layout)}%`,
                width: `${91 / layout.width}%`,
              }}
              data-kind={node.kind}
              data-faulty={count > 0}
              tabIndex={place === Math.max(0, chosen) ? 0 : -1}
              aria-current={place === chosen}
              aria-label={`${caption ? `${caption}: ` : ''}${node.title}${count > 0 ? `, ${counted(count, 'fault')}` : ''}`}
              aria-description={waysFrom(place).trim()}
              onClick={() => openAt(node.at)}
            >
              {caption && (
                <small>
                  {node.kind === 'battle' && <StoryIcon icon="battle" size={13} />}
                  {caption}
                </small>
              )}
              <span>{node.title}</span>
              {count > 0 && <mark>{counted(count, 'fault')}</mark>}
            </button>
          );
        })}
      </div>
    </div>
  );
}
