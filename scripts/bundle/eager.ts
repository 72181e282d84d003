import { parse, type Expression, type Function as FunctionNode } from 'acorn';

/**
 * Marks a bundle's modules to be compiled at once. They all run at start-up, and V8 would otherwise
 * read each twice, which is a tenth of a short run. It takes a function in brackets as the hint.
 */
export function withEagerModules(code: string): string {
  const table = parse(code, { ecmaVersion: 'latest', sourceType: 'module' })
    .body.flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []))
    .map(({ init }): Expression | null | undefined => init)
    .find((init) => init?.type === 'ObjectExpression');
  if (table?.type !== 'ObjectExpression') throw new Error('The bundle has no table of modules.');
  const textOf = ({ start, end }: { start: number; end: number }) => code.slice(start, end);
  const entries = table.properties.map((property) => {
    if (property.type !== 'Property' || !property.value.type.includes('Function'))
      throw new Error('The first object of the bundle is not its table of modules.');
    const { params, body } = property.value as FunctionNode;
    return `${textOf(property.key)}:(function(${params.map(textOf).join()})${textOf(body)})`;
  });
  return `${code.slice(0, table.start)}{${entries.join()}}${code.slice(table.end)}`;
}
