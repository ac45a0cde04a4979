"""Words that the gentle bots, which children meet first, never play: the coarse and the slurs."""

import re

from tertulia.games.scrabble.tiles import Language, spell

# Each pattern matches a whole word, and errs toward leaving an innocent one out.
_PATTERNS = {
    "en": """
        ANAL ANUS(ES)? ARSES? ASS(ES)? BASTARDS? BESTIALITY BITCH.* BONDAGE BUGGER.* CHINKS?
        CLITORIS COCKS? CRAP CRIPPLES? CUM(S|MING)? DAMN(S|ED)? DYKE.? EJACULAT.* EROTIC FAG.*
        GENITALS HORN(Y|IER|IEST) INCEST.* KINKY MASTURBAT.* MIDGETS? MOLEST.* ORGASM ORG(Y|IES)
        PENIS.* PORN.* PRICKS? PROSTITUT.* PUSS(Y|IE.*) QUEERS? RAP(E[DS]?|ING|ISTS?) RETARD.*
        SEMEN SEX(Y|ED|ING)? SLUTS? SMUT SODOMY SPUNK TESTICLES? TITS? VAGINA.* WHORES?
    """,
    "es": """
        BOLLERAS? CABRON.* CAG[AOU].* CHING.* COJON.* COÑ(AZ)?[AO]S? CUL(ER|ON)?[AO]?S? FOLL[AEO].*
        GILIP.* JOD[AEI].* MAMON.* MARIC[AO].* MIERD.* NEGRAT.* ORGIAS? PAJER[AO]S? PENDEJ.*
        PENES? PICHAS? PIJAS? POLLAS? PORNO.* PROSTITU.* PUT[AEO].* RAMERAS? SEMEN SUBNORMAL.*
        SUDACAS? TETAS? VERGAS? VIOLA(R|D[AO]|CION).* ZORRAS?
    """,
}
_COARSE = {language: re.compile("|".join(text.split())) for language, text in _PATTERNS.items()}


def is_polite(word: str, language: Language) -> bool:
    """`word` is in tile codes."""
    return not _COARSE[language].fullmatch(spell(word))
