"""The plain recipe: BeautifulSoup, markdownify, then LlamaIndex. Prints the first line of each chunk of each file."""

import json
import sys
import warnings

from bs4 import BeautifulSoup, XMLParsedAsHTMLWarning
from llama_index.core import Document
from llama_index.core.node_parser import MarkdownNodeParser
from markdownify import markdownify

sys.setrecursionlimit(20000)
warnings.filterwarnings("ignore", category=XMLParsedAsHTMLWarning)
parser = MarkdownNodeParser()

for line in sys.stdin:
    with open(json.loads(line), "rb") as file:
        body = BeautifulSoup(file.read(), "lxml").body
    markdown = markdownify(str(body or ""), heading_style="ATX")
    nodes = parser.get_nodes_from_documents([Document(text=markdown)])
    print(json.dumps([node.text.split("\n", 1)[0] for node in nodes]), flush=True)
