"""One blueprint per subject. Each asks queries/ and fills a template."""

from corehub.console.pages import coverage, files, overview, people, review, runs, skills, trace, uploads

PAGES = [module.pages for module in (overview, runs, files, coverage, people, review, skills, uploads, trace)]
