import { create } from 'zustand';
import { goTo } from '../../../store/screen';
import { readSetting, writeSetting } from '../../../store/settings';

export const WORKSHOP_TABS = ['Numbers', 'Catalogue', 'Kits', 'Spreadsheets', 'Maps', 'Sandbox'] as const;
export type WorkshopTab = (typeof WORKSHOP_TABS)[number];

const tabNamed = (name: string | null): WorkshopTab => WORKSHOP_TABS.find((tab) => tab === name) ?? 'Catalogue';

export const useWorkshopTab = create<{ tab: WorkshopTab }>(() => ({
  tab: tabNamed(readSetting('sessionStorage', 'workshop')),
}));

export function openWorkshopTab(name: string): void {
  writeSetting('sessionStorage', 'workshop', name);
  useWorkshopTab.setState({ tab: tabNamed(name) });
}

export function openWorkshop(tab: WorkshopTab): void {
  openWorkshopTab(tab);
  goTo('workshop', 'ironsprue');
}
