import { prose } from '../../../test/support/prose.js';
import { descriptionOf, editPages, pagesOf, TITLES } from './steps.js';

const chapter = (title, seed) => `<chapter id="${title.toLowerCase()}">
<chapterinfo></chapterinfo>
<title>${title}</title>
<para>Thé. ${prose(seed)}</para>
<sect1><title>Care</title><para>${prose(seed + 1)}</para></sect1>
</chapter>
`;

const customise = (site, xsl) => site.edit('layer.xsl', '</xsl:stylesheet>', `${xsl}\n$&`);
const setParameter = (site, name, value) => customise(site, `<xsl:param name="${name}">${value}</xsl:param>`);
const setTemplate = (site, name, body) => customise(site, `<xsl:template name="${name}">${body}</xsl:template>`);

const setAbstract = (site, tag, textOf) =>
  editPages(
    site,
    'xml',
    /(?<=<chapterinfo>).*(?=<\/chapterinfo>)/,
    (title) => `${tag}<para>${textOf(title).replace('&', '&amp;')}</para></abstract>`,
  );
const describe = (site, [tag]) => setAbstract(site, tag, descriptionOf);

/** Notes that stand before the first section. Their labels are headings until the parameter is set. */
const withNotes = (count, after = '') => ({
  cause(site) {
    site.write({ 'layer.xsl': site.read('layer.xsl').replace(/.*admon\.textlabel.*/, '') });
    editPages(site, 'xml', '<sect1', () => `${'<note><para>Unplug it first.</para></note>'.repeat(count)}${after}$&`);
  },
  follow: (site, [name]) => setParameter(site, name, 0),
});

export const docbook = {
  pages: {
    ...pagesOf('xml', chapter),
    'book.xml': `<book xmlns:xi="http://www.w3.org/2001/XInclude"><title>Tea</title>
${TITLES.map((title) => `<xi:include href="${title.toLowerCase()}.xml"/>`).join('')}</book>`,
  },
  proofs: {
    'article-missing': {
      follow(site, [header, start, footer, end, unescaped]) {
        for (const [name, tag] of [
          [header, start],
          [footer, end],
        ])
          setTemplate(site, name, `<xsl:text ${unescaped}><![CDATA[${tag}]]></xsl:text>`);
      },
    },
    'description-missing': { follow: describe },
    'description-duplicate': {
      cause: (site) => setAbstract(site, '<abstract>', () => 'All about tea.'),
      follow: describe,
    },
    'charset-utf8': { follow: (site, [name, value]) => setParameter(site, name, value) },
    'language-missing': {
      follow: (site, [template, name]) =>
        setTemplate(site, template, `<xsl:attribute name="${name}">en</xsl:attribute>`),
    },
    'anchor-name': {
      follow: (site, [name]) => editPages(site, 'xml', '<sect1', (title) => `$& ${name}="${title.toLowerCase()}-care"`),
    },
    'heading-order': withNotes(1),
    'heading-overuse': withNotes(6),
    'heading-scope': withNotes(1, `<para>${prose(9)}</para>`),
  },
};
