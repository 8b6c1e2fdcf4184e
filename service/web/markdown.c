#include "service/web/markdown.h"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* cmark-gfm keeps its extensions' state in globals. */
static pthread_mutex_t library_lock = PTHREAD_MUTEX_INITIALIZER;

/* A statement that says "output <name>" means those characters, so tags are shown, not dropped. */
static void turn_html_into_text(cmark_node *document) {
    cmark_iter *walk = cmark_iter_new(document);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        cmark_node_type type = cmark_node_get_type(node);
        if (type != CMARK_NODE_HTML_INLINE && type != CMARK_NODE_HTML_BLOCK) continue;
        if (strncmp(cmark_node_get_literal(node), "<!--", 4) == 0) continue; /* A comment. */
        cmark_node *text =
            cmark_node_new(type == CMARK_NODE_HTML_BLOCK ? CMARK_NODE_CODE_BLOCK : CMARK_NODE_TEXT);
        cmark_node_set_literal(text, cmark_node_get_literal(node));
        cmark_node_free(cmark_node_replace(node, text) ? node : text);
    }
    cmark_iter_free(walk);
}

json_t *markdown_to_html(Text markdown) {
    pthread_mutex_lock(&library_lock);
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    if (markdown.size) cmark_parser_feed(parser, markdown.data, markdown.size);
    cmark_node *document = cmark_parser_finish(parser);
    turn_html_into_text(document);
    /* Safe, since CMARK_OPT_UNSAFE is not given. */
    char *html =
        cmark_render_html(document, CMARK_OPT_DEFAULT, cmark_parser_get_syntax_extensions(parser));
    cmark_node_free(document);
    cmark_parser_free(parser);
    pthread_mutex_unlock(&library_lock);

    json_t *result = json_repaired(text_of(html));
    free(html);
    return result;
}
