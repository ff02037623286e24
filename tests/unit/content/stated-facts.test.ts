import { describe, expect, test } from 'vitest';
import { blockWith, linksIn, pageAt, site, textsIn } from './bundled';

const { navigation, collections } = site;

function itemsOf(id: string) {
  const block = blockWith(id);
  return ('items' in block ? block.items : []) as Record<string, unknown>[];
}

describe('sections', () => {
  test.each(
    Object.entries({
      'services.core': 9,
      'services.advanced': 3,
      'mssp.catalogue': 21,
      'mssp.faq': 4,
      'cloud-security.benefits': 5,
      'advisory-consulting.faq': 3,
      'socaas.services': 6,
      'incident-response.services': 8,
      'incident-response.benefits': 4,
      'governance-risk.benefits': 8,
      'governance-risk.methodology': 6,
      'network-security.architecture': 4,
      'about-us.advantages': 3,
      'cases.studies': 5,
    }),
  )('%s has %i items', (id, count) => {
    expect(itemsOf(id)).toHaveLength(count);
  });

  test.each(
    Object.entries({
      'home.benefits': 'Accessible, Economical, Flexible',
      'home.vision-mission': 'Vision, Mission',
      'home.features': 'Full Protection, Certified Experts, Ongoing Support',
      'home.assurance': 'Trusted MSSP, Data Privacy, Industry Certified',
      'mssp.pricing': 'Per device, Per user, Pay-as-you-go',
      'mssp.cost-factors': 'Service type, Business size, Price model',
      'mssp.compliance':
        'HIPAA, PCI DSS, GDPR, SOX, GLBA, NIST 800-53, ISO 27002, FFIEC, NIST 800-171, NIST CSF, FISMA',
      'cloud-security.models': 'Public cloud, Private cloud, Hybrid cloud, Multi-cloud',
      'advisory-consulting.cycle': 'Assessment, Strategy, Optimize, Execute',
      'socaas.process': 'Assessment, Deployment, Monitoring, Response, Reporting',
      'automated-pentesting.testing': 'Website testing, Ransomware protection, Vulnerability validation',
      'automated-pentesting.capabilities': 'Automated pentest, Adversary emulation, API security testing',
      'secure-telecom.solutions':
        'Number portability, Central equipment identity register, Mobile device tracking',
      'incident-response.process': 'Containment, Forensic investigation, Eradication and recovery',
      'vulnerability-management.services':
        'Network testing, Application testing, Advanced penetration testing, Phishing simulation, Cloud testing, Vulnerability management programme',
      'vulnerability-management.process':
        'Discovery & Planning, Vulnerability Scanning, Manual Testing, Analysis & Exploitation, Detailed Reporting, Remediation Support',
      'about-us.values':
        'Security by Design, Collaboration & Trust, Innovation with Purpose, Integrity First, Client Focus, Excellence Always',
      'case-secure-software.recommendations':
        'Fewer entry points, Perimeter cameras, Visitor management, Public-address upgrade, Emergency manual, Technology master plan',
    }),
  )('%s names its items', (id, names) => {
    expect(itemsOf(id).map(({ title, text }) => title ?? text)).toEqual(names.split(', '));
  });

  test('the top bar has five entries, with ten under Services and seven under About Us', () => {
    expect(navigation.main.map(({ label, items = [] }) => `${label} ${items.length}`)).toEqual([
      'Home 0',
      'Zero Trust 0',
      'Services 10',
      'About Us 7',
      'Contact 0',
    ]);
    expect(navigation.emergency).toMatchObject({ label: 'Under Attack', to: '/contact' });
  });

  test('Home turns between two words, types a tagline and shows ratings of 5, 5 and 4', () => {
    const { words, tagline } = blockWith('home.hero', 'hero');
    const { limit } = blockWith('home.testimonials', 'testimonials');
    expect(words?.map(({ text }) => text)).toEqual(['Data', 'Business']);
    expect(tagline).toBeDefined();
    expect(collections.testimonials.slice(0, limit).map(({ rating }) => rating)).toEqual([5, 5, 4]);
  });

  test('Cloud Security has seven solutions, and concerns and best practices for each model', () => {
    const solutions = blockWith('cloud-security.solutions', 'cards').items;
    expect(solutions.map(({ label, title }) => (/^[A-Z]+$/.test(label ?? '') ? label : title))).toEqual(
      'CWPP, CIEM, CDR, CSPM, ASPM, DSPM, Container security'.split(', '),
    );
    for (const { lists } of blockWith('cloud-security.models', 'panels').items) {
      expect(lists.map(({ title }) => title)).toEqual(['Concerns', 'Best practices']);
    }
  });

  test('the methodology is in two columns, and each way of testing has a list', () => {
    expect(blockWith('governance-risk.methodology', 'steps').layout).toBe('columns');
    for (const { points } of itemsOf('vulnerability-management.services')) expect(points).toBeDefined();
  });

  test('the Hall of Fame has a grid of logos and five industries, and Cases a carousel', () => {
    const { title, columns, rows } = blockWith('hall-of-fame.industries', 'table');
    expect(title).toBe('Industries We Serve');
    expect(columns.map(({ text }) => text)).toEqual(['Industry', 'Key Solutions', 'Common Challenges']);
    expect(rows.map(({ cells }) => cells[0].text)).toEqual(
      'Financial Services, Healthcare, Manufacturing, Retail & E-commerce, Government'.split(', '),
    );
    expect(blockWith('hall-of-fame.clients')).toMatchObject({ title: 'Who Trust US', layout: 'grid' });
    expect(blockWith('cases.trusted-by')).toMatchObject({ title: 'Trusted By', layout: 'carousel' });
  });

  test('the collections are complete', () => {
    expect(Object.fromEntries(Object.entries(collections).map(([name, all]) => [name, all.length]))).toEqual({
      clients: 25,
      resources: 7,
      stories: 2,
      testimonials: 6,
      vendorCategories: 19,
      vendors: 20,
    });
    expect(new Set(collections.vendors.map(({ partnership }) => partnership)).size).toBe(4);
    expect(new Set(collections.testimonials.map(({ rating }) => rating))).toEqual(new Set([4, 5]));
    expect(blockWith('customer-success.testimonials', 'testimonials').limit).toBeUndefined();
  });
});

describe('buttons', () => {
  test.each([
    ['home.hero', 'Get Started'],
    ['home.hero', 'Case Studies', '/cases'],
    ['home.contact', 'Contact Us'],
    ['services.advanced', 'Read more', '/services/socaas'],
    ['mssp.contact', 'Talk to an Expert'],
    ['cloud-security.contact', 'Book a Free Consultation'],
    ['advisory-consulting.contact', 'Talk to an Expert'],
    ['socaas.hero', 'Schedule a Consultation'],
    ['socaas.signal', 'Discuss Your Log Sources'],
    ['automated-pentesting.hero', 'Request a Penetration Test'],
    ['secure-telecom.hero', 'Get a Free Assessment'],
    ['secure-telecom.why', 'Get a Free Assessment'],
    ['secure-telecom.why', 'Schedule a Demo'],
    ['secure-telecom.contact', 'Contact Us Today'],
    ['vciso.contact', 'Book a Free Consultation'],
    ['incident-response.contact', 'Book a Free Consultation'],
    ['cyber-resiliance.hero', 'Contact Us'],
    ['cyber-resiliance.contact', 'Book a Free Consultation'],
    ['governance-risk.contact', 'Book a Free Consultation'],
    ['customer-success.testimonials', 'View Our Customer Hall of Fame', '/hall-of-fame'],
    ['cases.contact', 'Book a Free Consultation'],
    ['cases.contact', 'Contact Us'],
  ])('%s has "%s"', (id, label, to = '/contact') => {
    expect(linksIn(blockWith(id))).toContainEqual(expect.objectContaining({ label, to }));
  });
});

describe('figures and fixed wording', () => {
  test.each(
    Object.entries({
      'home.why-choose': '97% Threat detection rate; 15 min Average response time; 50+ Businesses protected',
      'hall-of-fame.metrics':
        '1,200+ Security incidents prevented; 70+ Clients protected; 99.8% Success rate; 7 Countries served',
      'cases.metrics':
        '97% Client retention; 450+ Critical incidents resolved; 82% Average risk reduction; 24/7 Monitoring',
    }),
  )('%s states its figures', (id, figures) => {
    expect(itemsOf(id).map(({ value, label }) => `${value} ${label}`)).toEqual(figures.split('; '));
  });

  test.each([
    ['/', ['Contact Us form', 'live chat']],
    ['/services/mssp', ['$64 per month', '$250 per user per month', 'Discount tiers', '24/7/365']],
    ['/services/cyber-resiliance', ['human firewall']],
    ['/services/network-security', ['Pay-as-you-go (OPEX)']],
    ['/blog', ['Coming soon... Stay tuned for our latest cybersecurity insights and updates.']],
    ['/privacy-policy', ['{email}']],
    ['/case-study/security-architecture', ['78% Exposure reduction', '15% Cost reduction']],
    ['/case-study/financial-services', ['100% Compliance', '62% Fewer false positives']],
    ['/case-study/socaap-mdr', ['12 days to 45 minutes', '99% Reduction', '5,000+ Endpoints']],
    ['/case-study/socaap-mdr', ['Challenge', 'Solution', 'Business impact', 'Conclusion']],
    [
      '/case-study/ransomware',
      ['cloud Windows server', 'Isolation', 'Backup validation', 'Restore', 'Hardening'],
    ],
    ['/case-study/secure-software', ['run-hide-fight']],
  ])('%s says %j', (path, phrases) => {
    const text = textsIn(pageAt(path).blocks).join(' ');
    for (const phrase of phrases) expect(text).toContain(phrase);
  });

  test('no other percentage or price is claimed', () => {
    const claimed = textsIn(site)
      .join(' ')
      .match(/[\d.]+%|\$\d+/g);
    expect(new Set(claimed)).toEqual(new Set('97% 99.8% 82% 78% 100% 62% 99% 15% $64 $250'.split(' ')));
  });
});
