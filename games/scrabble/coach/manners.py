"""Words that people may play, but that the computer neither plays nor suggests on the page."""

import re

from tertulia.games.scrabble.tiles import Alphabet
from tertulia.games.scrabble.words import WordList

# Each pattern matches a whole word. Some are only in lists that a host may add.
_OFFENSIVE = {
    "en": """
        ABOS? ARSEHOLE.* ASSHOLE.* BITCH.* BLOWJOBS? BOCHES? BOHUNKS? BOONGA?S? BUCKRAS? BULLDYKES?
        BULLSHIT.* CHINK(S|Y|IES?)? CHOLOS? COCKSUCK.* COOL(Y|IES?) COONS? CUNT.* DAGO(E?S)?
        DARK(Y|EYS?|IES?) DIKEY DYKE[SY]? FAG(S|GY|GIE.*|GERY|GOT.*)? FUCK.* GINZO(E?S)? GIPPO(E?S)?
        GOLLIWOG.* GOOKS? GOY(S|IM|ISC?H)? GRING[AO]S? GYP(S|P.*)? HEBES? HOMOS? HONK(Y|EYS?|IES?)
        HUNKIES? JAPS? JEW(S|ED|ING|IES?)? JIGABOOS? JISMS? JIZZ.* KAFF?IRS? KANAKAS? KIKES? KRAUTS?
        LESBOS? LEZ.* LUBRAS? MICKS? MOFFIES? MONGS? MONGOL(S|ISMS?|OIDS?)? MOTHERFUCK.* MULATT.*
        MUNTU?S? NANC(Y|ES?|IES) NEGR(O|OES|OIDS?|OISMS?|ESS.*) NIGG(A|AS|ER.*) OFAYS? PAKIS?
        PAPIS.* PIC[CK]ANINN.* PIKEYS? POLACKS? PONCE[DSY]? POOF(S|Y|T.*)? POOV.* POUFT.* QUEERS?
        RAGHEADS? REDSKINS? RETARD(S|ED)? SAMBOS? SCH[VW]ARTZES? SHEEN(Y|EYS?|IES?) SHEGETZ
        SHEMALES? SHIKS.* SHIT(S|E|ES|TY|TE.*|TI[EN].*|HEADS?)? SHKOTZIM SHVARTZES? SKIMOS?
        SLUT(S|T.*)? SPAZ.* SPI(C|CK|K)S? SQUAWS? TOWELHEADS? TRANN(Y|IES?) TWATS? WANK.* WETBACKS?
        WHIT(E?YS?|IES) WHOR(E.*|ING|ISH) WIGG(A|ER)S? WOG(S|GISH)? WOPS? YIDS?
    """,
    "es": """
        BOLLERAS? BUJARR.* CABRON.* CHARNEG[AO]S? CHING[AOU].* COÑ(AZ)?[AO]S? CULER[AO]S?
        FOLL[AO][DNRS]? FRANCHUT.* GABACH.* GACHUPIN.* GILIP.* GITANADAS? JOD[AEIO].* JOTOS?
        JUDIADAS? MACHORRAS? MALPARID[AO]S? MARIC[AOU].* MARIMACH.* MIERD.* MONGOL(IC|OID).*
        MORACOS? NEGRAT.* PANCHITOS? PENDEJ.* PUT([AO]S?|AD.*|AÑ.*|E.*|ON.*) SARASAS? SUBNORMAL.*
        SUDACAS? TORTILLERAS? TRAVELOS?
    """,
}
# Children meet the gentle bots first, so these err toward leaving an innocent word out.
_COARSE = {
    "en": """
        ANAL ANUS(ES)? ARSES? ASS(ES)? BASTARDS? BESTIALITY BONDAGE BUGGER.* CLITORIS COCKS? CRAP
        CRIPPLES? CUM(S|MING)? DAMN(S|ED)? DYKED EJACULAT.* EROTIC FAG.* GENITALS HORN(Y|IER|IEST)
        INCEST.* KINKY MASTURBAT.* MIDGETS? MOLEST.* ORGASM ORG(Y|IES) PENIS.* PORN.* PRICKS?
        PROSTITUT.* PUSS(Y|IE.*) RAP(E[DS]?|ING|ISTS?) RETARD.* SEMEN SEX(Y|ED|ING)? SMUT SODOMY
        SPUNK TESTICLES? TITS? VAGINA.*
    """,
    "es": """
        CAG[AOU].* CHING.* COJON.* CUL(ON)?[AO]?S? FOLL[AEO].* MAMON.* ORGIAS? PAJER[AO]S? PENES?
        PICHAS? PIJAS? POLLAS? PORNO.* PROSTITU.* PUT[AO].* RAMERAS? SEMEN TETAS? VERGAS?
        VIOLA(R|D[AO]|CION).* ZORRAS?
    """,
}


def inoffensive(words: WordList, alphabet: Alphabet) -> WordList:
    """Without slurs and obscenities, for bots and hints."""
    return _without(_OFFENSIVE[alphabet.language], words, alphabet)


def polite(words: WordList, alphabet: Alphabet) -> WordList:
    """Without what is merely coarse, for the gentle bots."""
    return _without(_COARSE[alphabet.language], words, alphabet)


def _without(patterns: str, words: WordList, alphabet: Alphabet) -> WordList:
    unwanted: list[str] = []
    for pattern in alphabet.encode(patterns).split():
        # Trying every word of a list would take a second.
        stem = re.split(r"\w\?|\W", pattern)[0]
        unwanted += filter(re.compile(pattern).fullmatch, words.starting_with(stem))
    return words.without(unwanted)
