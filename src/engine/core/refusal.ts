/** Why a command cannot be carried out: a code for programs, the rule, and a sentence for players. */
export interface Refusal {
  code: string;
  rule: string;
  message: string;
}

export const refuse = (code: string, rule: string, message: string): Refusal => ({ code, rule, message });
