"""Answers {"text", "settings"} with the real libraries' chunks for each setting, or null where they refuse the text."""

import contextlib
import functools
import io
import json
import logging
import sys

from langchain_text_splitters import MarkdownHeaderTextSplitter, RecursiveCharacterTextSplitter
from llama_index.core import Document
from llama_index.core.node_parser import MarkdownNodeParser, SentenceSplitter

logging.disable(logging.WARNING)


def llamaindex(parsers, text):
    nodes = [Document(text=text)]
    for parser in parsers:
        nodes = parser(nodes)
    return [[node.text, node.metadata] for node in nodes]


def langchain(by_heading, by_size, text):
    documents = by_heading.split_text(text) if by_heading else by_size.create_documents([text])
    if by_heading and by_size:
        documents = by_size.split_documents(documents)
    return [[document.page_content, document.metadata] for document in documents]


@functools.cache
def pipeline(splitter, chunkSize=None, chunkOverlap=None):
    given = {"chunk_size": chunkSize, "chunk_overlap": chunkOverlap}
    sizes = {name: value for name, value in given.items() if value is not None}
    if splitter == "llamaindex":
        return functools.partial(llamaindex, [MarkdownNodeParser()] + ([SentenceSplitter(**sizes)] if sizes else []))
    if splitter == "sentence":
        return functools.partial(llamaindex, [SentenceSplitter(**sizes)])
    if splitter == "langchain-headers":
        by_heading = MarkdownHeaderTextSplitter([("#", "h1"), ("##", "h2"), ("###", "h3")], strip_headers=False)
        return functools.partial(langchain, by_heading, RecursiveCharacterTextSplitter(**sizes) if sizes else None)
    return functools.partial(langchain, None, RecursiveCharacterTextSplitter(**sizes))


def chunks(text, options):
    split = pipeline(**options)
    try:
        # SentenceSplitter prints its warnings.
        with contextlib.redirect_stdout(io.StringIO()):
            return split(text)
    except ValueError as error:
        if str(error).startswith("Metadata length"):
            return None
        raise
    except RecursionError:
        # One character is more tokens than the size.
        return None


for line in sys.stdin:
    question = json.loads(line)
    print(json.dumps([chunks(question["text"], options) for options in question["settings"]]), flush=True)
