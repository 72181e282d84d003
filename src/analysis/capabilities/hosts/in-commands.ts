import type { Capability } from '../capability.js';
import { assignmentsOf, isMeantToRun, type GivenCommand } from '../commands.js';
import { capabilityRules } from '../vocabulary.js';
import { BARE_ADDRESS, hostAt, hostOf, isEndpointName } from './address.js';

/** How many variables in a row an address is followed through. */
const MOST_STEPS = 3;

/** The hosts that the commands of one file contact. */
export function hostsInCommands(commands: readonly GivenCommand[]): Capability[] {
  const { clients, bareClients, endpointFlags, requestCalls, apiAddresses } =
    capabilityRules().hosts;
  const isClient = ({ text }: GivenCommand) => clients.test(text) || bareClients.test(text);
  const requested = variablesRequested(commands.filter(isClient), commands);
  const hasClient = commands.some(isClient);
  return commands.flatMap((command) => {
    const { file, words, text, shell, origin } = command;
    const [program = ''] = words;
    const mayRequest = hasClient && origin === 'script';
    // A script's own functions, such as `download`, pass their arguments on to a client.
    const isWrapper = mayRequest && requestCalls.test(program);
    const addresses =
      isClient(command) || isWrapper
        ? addressesIn(words)
        : valuesOfFlags(words).flatMap(([flag, value]) => (endpointFlags.test(flag) ? value : []));
    const hosts = [
      origin !== 'script' && apiAddresses.test(text) ? hostOf(program) : undefined,
      ...addresses.map((address) => hostOf(address)),
      ...(bareClients.test(text) ? addresses.map((each) => hostOf(each, BARE_ADDRESS)) : []),
      ...assignmentsOf(command).map(({ name, value }) =>
        requested.has(name) || (mayRequest && isEndpointName(name)) ? hostOf(value) : undefined,
      ),
    ].filter((host) => host !== undefined);
    if (hosts.length === 0 || !isMeantToRun(command)) return [];
    const lines = new Map(shell.words.toReversed().map((word) => [hostOf(word.text), word.line]));
    return hosts.flatMap((host) => hostAt(file.path, lines.get(host) ?? command.line, host));
  });
}

/** The arguments, without those that are only sent. */
function addressesIn(words: readonly string[]): string[] {
  const { payloadFlags } = capabilityRules().hosts;
  return valuesOfFlags(words).flatMap(([flag, value]) => (payloadFlags.test(flag) ? [] : value));
}

/** Each argument with the word before it, and `--flag=value` as the same pair. */
function valuesOfFlags(words: readonly string[]): [flag: string, value: string][] {
  return words.slice(1).map((word, index) => {
    const [, flag, value] = /^(--[\w-]+)=(.*)/s.exec(word) ?? [];
    return [flag ?? words[index] ?? '', value ?? word];
  });
}

/** The variables whose value starts an address that a client is given. */
function variablesRequested(clients: readonly GivenCommand[], all: readonly GivenCommand[]) {
  const leading = (text: string) => /^\$\{?(\w+)/.exec(text)?.[1] ?? [];
  const names = new Set(clients.flatMap(({ words }) => addressesIn(words)).flatMap(leading));
  const assignments = names.size > 0 ? all.flatMap(assignmentsOf) : [];
  for (let step = 0; step < MOST_STEPS; step++) {
    const sources = assignments.filter(({ name }) => names.has(name));
    for (const name of sources.flatMap(({ value }) => leading(value))) names.add(name);
  }
  return names;
}
