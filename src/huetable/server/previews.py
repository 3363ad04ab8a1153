"""What a chat app shows under a link: Open Graph tags, which are the same for every table.

Whoever fetches them is a stranger, so they tell nothing of a table, not even that it exists.
"""

import html

#: `web/src/site/public/preview.png`, which `scripts/screenshots.py` draws.
PICTURE = {"image:type": "image/png", "image:width": "1200", "image:height": "630"}
SITE = {
    "title": "Huetable: color games, one link away",
    "description": "Play with friends on any phone, or against bots. No account, and nothing to install.",
}
# A chat app fetches one preview for everyone in the chat, whatever they read.
INVITATION = {
    "title": "Come and play on Huetable",
    "description": "A seat is one tap away, with no account. 一起来玩 · 一起來玩 · بیایید بازی کنیم",
}


def preview_tags(site_url: str, *, invitation: bool) -> str:
    """`site_url` ends in a slash. Chat apps take no relative address for the picture."""
    facts = {
        "type": "website",
        "site_name": "Huetable",
        **(INVITATION if invitation else SITE),
        "image": f"{site_url}preview.png",
        **PICTURE,
        "image:alt": "A fan of colored cards on a table",
    }
    tags = (f'<meta property="og:{name}" content="{html.escape(text)}">' for name, text in facts.items())
    return "".join(tags) + '<meta name="twitter:card" content="summary_large_image">'
