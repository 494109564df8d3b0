import pytest
from hypothesis import given
from hypothesis import strategies as st

from hovercab.speech.numerals import write_out
from hovercab.speech.phrases import split_phrases
from hovercab.speech.rewriting import run_together
from hovercab.speech.speaker import Speaker

SPEAKER = Speaker()
LANGUAGES = ["en", "de", "fr", "es", "it"]


def spoken(text, language):
    spelling, sounds = SPEAKER.library.spelling(language), SPEAKER.transcribe(text, language)
    return " ".join(map(str, run_together(sounds, spelling.sounds, spelling.phonemes)))


@pytest.mark.parametrize(
    ("language", "text", "sounds"),
    [
        ("en", "Pad 3, please!", "p ae1 d-held / th r iy1 , p l iy1 z-late !"),
        ("en", "hovercabs", "hh ah1 v er0 k ae2 b z-late"),
        ("en", "blorp snate", "b l ao-r1 r-late p-plain / s n ey1 t"),
        ("en", "the city", "dh ax0 / s ih1 t-flap iy0"),
        ("en", "DON’T", "d ow1 n t"),
        ("de", "Tag", "t a-long1 k"),
        ("de", "ich lache", "i-lax0 kh-front seam / l-clear a1 kh e-last0"),
        ("de", "verstehen", "f e-open0 a-glide sh t-plain e-long1 e-weak0 n-late"),
        ("de", "machen", "m a1 kh e-weak0 n-late"),
        ("de", "gelben", "g e-open1 l-late b e-weak0 n-late"),
        ("de", "HÜBSCH", "hh ue-lax1 p-plain sh"),
        ("de", "Löwe", "l-clear oe-long1 v e-last0"),
        ("de", "Hotel", "hh o-long t e-open1 l-late"),
        ("de", "geöffnet", "g e-weak0 q oe-open1 f n e-weak0 t-late"),
        ("de", "klingelt", "k l-clear i-lax1 ng e-weak0 l-late t-late"),
        ("de", "machst", "m a1 kh s t-plain"),
        ("de", "vergessen", "f e-open0 a-glide g e-open1 s e-weak0 n-late"),
        ("fr", "les amis", "l-clear e0 z / a-front m i-strong1"),
        ("fr", "les vins", "l-clear e0 / v e-nasal1"),
        ("fr", "l'eau", "l-clear o-strong1"),
        ("fr", "en haut", "a-nasal-dark0 / q o-strong1"),
        ("fr", "rue", "r-throat ue1"),
        ("fr", "ils chantent", "i0 l-late / sh a-nasal1 t-dental release0"),
        ("fr", "avaient", "a-front v e-open-strong1"),
        ("fr", "essentiel", "e-open s a-nasal s y e-open-strong1 l-late"),
        ("fr", "tu as", "t-sharp ue0 / q-soft a-strong1"),
        ("es", "¿Nada?", "n a-strong1 d-soft a-last ?"),
        ("es", "jamón", "kh-soft a m o-strong1 n-late"),
        ("es", "ciudad", "s y u d-soft a-strong1 d-soft"),
        ("es", "deshacer", "d-full e-mid s a s e-strong1 r-closing r-beat"),
        ("it", "qui", "k-plain w i-strong1"),
        ("it", "ciao", "ch a-strong1 o-last"),
        ("it", "gnocchi", "ny o-strong1 k-plain k-plain i-last"),
        ("it", "città", "ch i t-dental t-dental a-strong1"),
        ("it", "musica", "m u-strong1 z i k-plain a-last"),
        ("it", "biologia", "b-full y o-mid l-clear o-mid jh i-strong1 a-last"),
        ("it", "togliere", "t-dental o-strong1 ly y-soft e-open r-tap e-last"),
        ("it", "avrà", "a v r-beat r-tap a-strong1"),
        ("it", "lente", "l-clear e-open1 n-late t-dental e-last"),
        ("it", "mente", "m e-strong1 n-late t-dental e-last"),
        ("fr", "les haricots", "l-clear e0 / q a-front r-throat i k-plain o-strong1"),
        ("fr", "les hommes", "l-clear e0 z / o-open-strong1 m release0"),
        ("fr", "excès", "e-open k-plain s e-open-strong1"),
        ("fr", "est-ce", "e-open1 s"),
        ("fr", "suis-je", "s ue-glide i-strong1 zh"),
        ("fr", "a-t-il", "a-front0 / t-dental / q-soft i-strong1 l-late"),
        ("fr", "vas-y", "v a-strong1 z / i-strong1"),
        ("fr", "il y a", "i0 l-clear / q-soft y a-strong1"),
        ("fr", "chez vous", "sh e-strong1 / v u1"),
        ("fr", "un et deux", "e-nasal0 / q-soft e-and0 q / d-full oe1"),
        ("it", "su", "s u-strong1"),
        ("it", "su te", "s u0 seam / t-dental e-strong1"),
        ("de", "Häuschen", "hh oi1 s kh-front e-weak0 n-late"),
        ("de", "täuschen", "t oi1 sh e-weak0 n-late"),
        ("en", "café", "k ax0 f ey1"),
    ],
)
def test_letters_become_sounds(language, text, sounds):
    assert spoken(text, language) == sounds


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("en", "1,234", "one thousand two hundred thirty four"),
        ("en", "$12.50", "twelve dollars fifty cents"),
        ("en", "$1 or $0.01", "one dollar or one cent"),
        ("en", "-3.14", "minus three point one four"),
        ("en", "21st", "twenty first"),
        ("en", "007", "zero zero seven"),
        ("de", "21 101", "ein und zwanzig ein hundert eins"),
        ("de", "1,50 €", "ein Euro fünfzig Cent"),
        ("de", "2.000.000", "zwei Millionen"),
        ("fr", "77, 91", "soixante dix sept , quatre vingt onze"),
        ("fr", "2 000 $", "deux mille dollars"),
        ("es", "100, 135", "cien , ciento treinta y cinco"),
        ("es", "21 €", "veintiún euros"),
        ("it", "28, 1000, 3000", "ventotto , mille , tre mila"),
        ("it", "1 €", "un euro"),
    ],
)
def test_numbers_and_money_are_read_out(language, text, words):
    assert write_out(text, SPEAKER.library.spelling(language)).split() == words.split()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_numbers_sound_alike(language):
    assert len({spoken(str(number), language) for number in range(220)}) == 220


@given(st.integers(0, 10**15), st.sampled_from(LANGUAGES))
def test_any_number_becomes_words(number, language):
    words = write_out(str(number), SPEAKER.library.spelling(language)).split()
    assert words
    assert all(word.isalpha() for word in words)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_latin_letter_has_a_sound(language):
    for letter in "abcdefgijklmnopqrstuvwxyzéñüçå":
        assert spoken(f"zo{letter}ul", language) != spoken("zoul", language), letter


def test_the_last_mark_of_a_sentence_sets_the_tune_of_all_its_phrases():
    phrases = split_phrases(SPEAKER.transcribe("Hey, taxi! Well, are you free?! Good", "en"))
    assert [phrase.mark + phrase.tune for phrase in phrases] == [",!", "!!", ",?", "??", ".."]
