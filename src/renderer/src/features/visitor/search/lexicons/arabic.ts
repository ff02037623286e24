import type { Lexicon } from './lexicon';

// The patterns see folded words, in which ة is ه, ى and ئ are ي, and every alef is ا.

/** The article, after any of "and", "so", "by", "like" and "for". */
const article = /^[وف]?(?:[بك]?ال|لل)(?=..)/;
/** The same particles with no article, where they look like a word's first letters. */
const particles = [/^[وف]/, /^[بلك]/, /^[وف][بلك]/];
/** "Your", "our", "its" and "their". The ت is a ة that is no longer last. */
const pronoun = /(?<=...)(?:كم|ك|نا|ها|هم|ه)$/;
/** The endings of the plural, the dual, the feminine, an adjective and the accusative. */
const ending = /(?<=...)(?:يات|ات|يه|يا|ه|ي|ا)$|(?<=....)(?:يين|تين|ين|ون)$/;

const withoutEnding = (word: string): string => word.replace(ending, '');

/** The commonest broken plurals, each with the shape of its singular. */
const plurals: [RegExp, string][] = [
  [/^ا([^ا])([^ا])ا(.)$/, '$1$2$3'], // أسعار، سعر
  [/^(.)(.)و(.)$/, '$1$2$3'], // بنوك، بنك
  [/^(.)وا(.)(.)$/, '$1ا$2$3'], // حوادث، حادث
  [/^([^ا])(.)اي(.)$/, '$1$2ي$3'], // وظائف، وظيفة
  [/^([^ا])(.)(.)اء$/, '$1$2ي$3'], // خبراء، خبير
  [/^م(.)ا([^ي])(.)$/, 'م$1$2$3'], // مراكز، مركز
  [/^([تم])(.)ا(.)ي(.)$/, '$1$2$3ي$4'], // تقارير، تقرير
];

export const arabic: Lexicon = {
  /**
   * Snowball's stemmer takes the ب of بيانات and the و of وظيفة for particles, and so parts them from البيانات and
   * الوظيفة. Here a letter is dropped only if what is left is a noun that the site writes with the article.
   */
  termsAmong(siteWords) {
    const definite = [...siteWords].filter((word) => article.test(word));
    const nouns = new Set(definite.map((word) => withoutEnding(word.replace(article, ''))));

    return (word) => {
      const bare = [word, word.replace(article, ''), ...particles.map((each) => word.replace(each, ''))];
      const noun = bare
        .flatMap((each) => [each, each.replace(pronoun, ''), each.replace(pronoun, '').replace(/ت$/, 'ه')])
        .map(withoutEnding)
        .find((each) => each.length > 2 && nouns.has(each));
      const afterAnd = word.replace(/^و(?=...)/, '');
      return noun ?? withoutEnding((siteWords.has(afterAnd) ? afterAnd : word).replace(article, ''));
    };
  },
  stem(_word, term) {
    const [plural, singular] = plurals.find(([pattern]) => pattern.test(term)) ?? [];
    return plural && singular ? term.replace(plural, singular) : term;
  },
  stopWords: `و ب ل ال لل بال وال في من إلى على عن مع أو أن هل ما ماذا كيف أين متى لماذا كم أي هو هي هذا هذه ذلك الذي التي
    أنا نحن أنتم لي لنا لديكم عندكم لدينا لدي أريد نريد أحتاج نحتاج أبحث يمكن يمكنني يمكنكم تقدمون توفرون يوجد هناك حول
    نحب شنوة شنو كيفاش وين متاع متاعكم`,
  synonyms: {
    'سعر أسعار ثمن سوم تكلفة كلفة تعريفة': 'سعر أسعار تكلفة كلفة',
    'قرصنة تهكير': 'هجوم اختراق',
    'قرصان قراصنة هاكر هكر مخترق': 'مهاجم',
    'هجوم هجمة': 'هجوم هجمات',
    'فيروس فيروسات': 'خبيثة',
    رانسوم: 'فدية',
    'سيبرني معلوماتي سايبر': 'سيبراني',
    'سلامة أمان': 'أمن',
    'معطيات بيانات': 'معطيات بيانات',
    'حريف حرفاء زبون زبائن': 'عميل عملاء',
    'مزود مورد': 'شريك شركاء',
    'بنك مصرف': 'بنك مصرف',
    'مستشفى مصحة': 'صحة',
    'جهاز أجهزة': 'جهاز أجهزة',
    'نظام أنظمة': 'نظام أنظمة',
    'خطر أخطار مخاطر': 'خطر مخاطر',
    'كلاود غيمة': 'سحابة',
    'إيميل ايمايل': 'بريد',
    'تكوين تدريب': 'تكوين تدريب',
    السر: 'المرور',
    مطابقة: 'امتثال',
    'تقييم تقويم': 'تقييم',
    'احتيال تحيل': 'احتيال تصيد',
  },
  kinds: {
    agenda: 'برنامج محاضرات مداخلات',
    contact: 'هاتف تلفون تليفون رقم عنوان خريطة مقر أين أنتم',
    downloads: 'pdf تحميل تنزيل مطوية كتيب',
    emergency: 'طوارئ عاجل استعجالي نجدة قرصنة تعرضت اختراق',
    faq: 'faq',
    pricing: 'سعر أسعار تسعير ثمن سوم تكلفة كلفة تعريفة بكم قداش بقداش اشتراك',
    testimonials: 'شهادات آراء',
  },
  pages: {
    '/about-us': 'من أنتم',
    '/careers': 'وظيفة وظائف توظيف شغل تشغيل انتداب تربص ترشح',
    '/contact': 'اتصل تواصل موعد',
  },
};
