/** The most specific path comes first. */
const greetings = [
  ['/services/socaas', 'socaas'],
  ['/services/vulnerability-management', 'vulnerability'],
  ['/services/secure-telecom', 'telecom'],
  ['/services', 'services'],
  ['/contact', 'contact'],
  ['/about', 'about'],
] as const;

export function greetingFor(path: string): (typeof greetings)[number][1] | undefined {
  return greetings.find(([start]) => path.startsWith(start))?.[1];
}
