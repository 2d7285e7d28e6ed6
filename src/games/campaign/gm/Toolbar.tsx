import type { ReactNode } from 'react';
import { pendingDecision } from '../../../engine/campaign/flow/decision';
import { timingRefusal } from '../../../engine/campaign/perform';
import { tellWhy } from '../../../store/tellWhy';
import { Button } from '../../../ui/kit/Button';
import { useKeys } from '../../../ui/kit/useKeys';
import { StoryIcon } from '../art/Icons';
import { useStory } from '../table/story';
import { useOpenTool } from './draft';
import styles from './toolbar.module.css';
import { type Tool, TOOLS } from './tools';

function ToolButton({ name, label, tip, shortcut, icon, gives }: Tool): ReactNode {
  const decision = pendingDecision(useStory().scene);
  const [, open] = useOpenTool();
  const refusal = decision && timingRefusal(gives, decision);
  const press = (): void => (refusal ? tellWhy(refusal) : open(name));
  useKeys(shortcut ? { [shortcut]: press } : {});
  // A `Tip` would open over the page's main button whenever a panel gave the focus back.
  return (
    <Button
      title={refusal?.message ?? tip}
      aria-haspopup="dialog"
      aria-keyshortcuts={shortcut}
      aria-disabled={refusal !== null}
      onClick={press}
    >
      <StoryIcon icon={icon} size={22} />
      {label}
      {shortcut && <kbd aria-hidden>{shortcut.toUpperCase()}</kbd>}
    </Button>
  );
}

/** N25. The GM's tools, which are there at every decision. */
export default function Toolbar(): ReactNode {
  const [opened] = useOpenTool();
  const Opened = TOOLS.find(({ name }) => name === opened)?.Panel;
  return (
    <div className={styles.toolbar} role="group" aria-label="The GM’s tools">
      {TOOLS.map((tool) => (
        <ToolButton key={tool.name} {...tool} />
      ))}
      {Opened && <Opened />}
    </div>
  );
}
