"""Writes BattleScribe's XML from plain dictionaries: a list is a wrapper element, the rest are attributes."""

from lxml import etree

_TEXTS = ("description", "customNotes")


def element(tag, data):
    node = etree.Element(tag)
    for key, value in data.items():
        if isinstance(value, list):
            single = key.removeprefix("shared").replace("ies", "ys")[:-1]
            etree.SubElement(node, key).extend(
                element(single[0].lower() + single[1:], item) for item in value
            )
        elif key in _TEXTS:
            etree.SubElement(node, key).text = value
        elif key == "value" and tag == "characteristic":
            node.text = str(value)
        elif value is not None:
            node.set(key, str(value).lower() if isinstance(value, bool) else str(value))
    return node


def xml(tag, data):
    root = element(tag, {"battleScribeVersion": "2.03", **data})
    root.set("xmlns", f"http://www.battlescribe.net/schema/{tag}Schema")
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def write_game(folder, system, *catalogues):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "system.gst").write_bytes(xml("gameSystem", system))
    for number, catalogue in enumerate(catalogues):
        (folder / f"{number}.cat").write_bytes(xml("catalogue", {"gameSystemId": system["id"], **catalogue}))
    return folder
