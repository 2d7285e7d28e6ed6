import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parse, type Root } from 'postcss';
import ts from 'typescript';
import { expect, test } from 'vitest';

const THEME = 'src/ui/theme.css';
/** The only classes outside a module. */
const GLOBAL_WORDS =
  'side-0 side-1 daylight muted good bad plain-list row spread clip unseen-words lead minor kicker'.split(' ');
const BREAKPOINTS = ['(width < 640px)', '(width < 980px)', '(width < 1240px)', '(height < 500px)'];

const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).map(
  (name) => `src/${name.replaceAll('\\', '/')}`,
);
const read = (file: string): string => readFileSync(file, 'utf8');
const matches = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map((match) => match[1]);
const outside = (allowed: string[], found: string[]): string[] =>
  [...new Set(found)].filter((each) => !allowed.includes(each));

const GLOBAL = /:global\(([^)]*)\)/g;
const classesIn = (selectors: string): string[] => matches(selectors.replace(/\[[^\]]*\]/g, ''), /\.([a-z_][\w-]*)/gi);

function readSheet(file: string) {
  const root = parse(read(file));
  let selectors = '';
  root.walkRules(({ selector }) => void (selectors += `${selector}\n`));
  return { file, root, selectors, classes: classesIn(selectors.replace(GLOBAL, '')) };
}

/** The strings that an expression can put in a class name: not those that it only compares, or passes to a function. */
function classStrings(node: ts.Node): string[] {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isJsxExpression(node) || ts.isParenthesizedExpression(node))
    return node.expression ? classStrings(node.expression) : [];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(classStrings);
  if (ts.isBinaryExpression(node))
    return ['&&', '||', '??'].includes(node.operatorToken.getText()) ? classStrings(node.right) : [];
  if (ts.isObjectLiteralExpression(node))
    return node.properties.flatMap(({ name }) => (name && !ts.isComputedPropertyName(name) ? [name.text] : []));
  if (!ts.isTemplateExpression(node)) return [];
  const text = node.head.text + node.templateSpans.map(({ literal }) => `$${literal.text}`).join('');
  const fixed = text.replaceAll('side-$', 'side-0').replaceAll('$', ' ');
  return [fixed, ...node.templateSpans.flatMap(({ expression }) => classStrings(expression))];
}

function readScript(file: string) {
  const source = ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest, true);
  /** `computed` is for `styles[name]`, which may be any class. */
  const imports: { sheet: string; name?: string; used: string[]; computed: boolean }[] = [];
  const plain: string[] = [];
  const importOf = (node: ts.Node) => imports.find(({ name }) => name === node.getText());
  const visit = (node: ts.Node): void => {
    if (ts.isImportDeclaration(node)) {
      const { text } = node.moduleSpecifier as ts.StringLiteral;
      const sheet = posix.join(file, '..', text);
      if (text.endsWith('.css'))
        imports.push({ sheet, name: node.importClause?.name?.text, used: [], computed: false });
    } else if (ts.isPropertyAccessExpression(node)) importOf(node.expression)?.used.push(node.name.text);
    else if (ts.isElementAccessExpression(node)) Object.assign(importOf(node.expression) ?? {}, { computed: true });
    else if (ts.isCallExpression(node) && node.expression.getText() === 'clsx')
      plain.push(...node.arguments.flatMap(classStrings));
    else if (ts.isJsxAttribute(node) && node.name.getText() === 'className' && node.initializer)
      plain.push(...classStrings(node.initializer));
    ts.forEachChild(node, visit);
  };
  visit(source);
  return { file, imports, plain: plain.flatMap((text) => text.split(/\s+/)).filter(Boolean) };
}

const sheets = files.filter((file) => file.endsWith('.css')).map(readSheet);
const scripts = files.filter((file) => /\.tsx?$/.test(file)).map(readScript);

function layerFor(file: string): string {
  if (file === THEME) return 'base';
  if (file.startsWith('src/ui/kit/')) return 'kit';
  return file.startsWith('src/ui/') ? 'shared' : 'none';
}

const layersOf = ({ nodes }: Root): string[] =>
  nodes.flatMap((node) => {
    if (node.type === 'comment' || (node.type === 'atrule' && node.name === 'import')) return [];
    return node.type === 'atrule' && node.name === 'layer' ? node.params : 'none';
  });

function breakpointsOf(root: Root): string[] {
  const found: string[] = [];
  root.walkAtRules('media', ({ params }) => void found.push(...matches(params, /(\([^()]*(?:width|height)[^()]*\))/g)));
  // The far side of a breakpoint is the same breakpoint.
  return found.map((query) => query.replace('>=', '<'));
}

test.for(sheets.map((sheet) => [sheet.file, sheet] as const))(
  '%s keeps to its own classes',
  ([file, { root, selectors, classes }]) => {
    expect.soft(outside([layerFor(file)], layersOf(root)), `layers other than ${layerFor(file)}`).toEqual([]);
    expect.soft(outside(BREAKPOINTS, breakpointsOf(root)), 'other breakpoints').toEqual([]);
    if (file === THEME) return expect(new Set(classes)).toEqual(new Set(GLOBAL_WORDS));

    expect(file).toMatch(/\.module\.css$/);
    expect.soft(selectors).not.toMatch(/:global(?!\()/);
    expect
      .soft(outside(GLOBAL_WORDS, matches(selectors, GLOBAL).flatMap(classesIn)), 'other :global classes')
      .toEqual([]);
    expect
      .soft(
        classes.filter((name) => name.includes('-')),
        'classes not in camelCase',
      )
      .toEqual([]);
    const uses = scripts.flatMap(({ imports }) => imports).filter(({ sheet }) => sheet === file);
    if (!uses.some(({ computed }) => computed))
      expect
        .soft(
          outside(
            uses.flatMap(({ used }) => used),
            classes,
          ),
          'unused classes',
        )
        .toEqual([]);
  },
);

const styled = scripts.filter(({ imports, plain }) => imports.length + plain.length > 0);

test.for(styled.map((script) => [script.file, script] as const))(
  '%s names only classes that exist',
  ([, { imports, plain }]) => {
    expect.soft(outside(GLOBAL_WORDS, plain), 'plain class names').toEqual([]);
    for (const { sheet, name, used } of imports.filter(({ sheet }) => sheet !== THEME)) {
      expect.soft(name, `a name for ${sheet}`).toBeDefined();
      const classes = sheets.find(({ file }) => file === sheet)?.classes ?? [];
      expect.soft(outside(classes, used), `classes missing from ${sheet}`).toEqual([]);
    }
  },
);

test('the page orders the layers before any sheet can', () => {
  expect(/<style>([^<]*)/.exec(read('index.html'))?.[1].trim()).toBe('@layer base, kit, shared;');
});
