package dev.daybrief.query.syntax;

import net.sf.jsqlparser.parser.CCJSqlParser;
import net.sf.jsqlparser.parser.ParseException;
import net.sf.jsqlparser.parser.StringProvider;
import net.sf.jsqlparser.parser.feature.FeatureConfiguration;
import net.sf.jsqlparser.statement.Statements;
import net.sf.jsqlparser.statement.select.Select;
import org.springframework.util.ConcurrentLruCache;

/** Reads a {@link Skeleton}. It bounds its backtracking by counting steps, since JSqlParser's own timeout needs a thread. */
final class Parser extends CCJSqlParser {
    private static final int LONGEST_KEPT = 2_000;

    /** A skeleton has no names or values, so one tree serves every period, recipient and table. Nothing changes a tree. */
    private static final ConcurrentLruCache<String, Select> KEPT = new ConcurrentLruCache<>(64, Parser::read);

    private long steps;

    /** The grammar does not have what stands at that column of the skeleton. */
    static final class Unreadable extends RuntimeException {
        private static final long serialVersionUID = 1;

        final int column;

        Unreadable(int column) {
            this.column = column;
        }
    }

    private Parser(String skeleton) {
        super(new StringProvider(skeleton));
        steps = 100_000 + 20L * skeleton.length();
        withAllowComplexParsing(true);
    }

    /** The tree has passed {@link Nodes#check}. */
    static Select parse(String skeleton) {
        return skeleton.length() <= LONGEST_KEPT ? KEPT.get(skeleton) : read(skeleton);
    }

    private static Select read(String skeleton) {
        Select query = new Parser(skeleton).oneQuery();
        Nodes.check(query);
        return query;
    }

    private Select oneQuery() {
        try {
            Statements statements = Statements();
            if (statements.size() == 1 && statements.get(0) instanceof Select select) {
                return select;
            }
        } catch (Refusal e) {
            throw e;
        } catch (ParseException | RuntimeException e) {
            // The parser's nodes throw unchecked exceptions of all kinds on forms that its grammar lets through.
            throw new Unreadable(getToken(1).beginColumn);
        } catch (StackOverflowError e) {
            throw Refusal.tooComplex();
        }
        throw new Unreadable(getToken(0).beginColumn);
    }

    @Override
    public FeatureConfiguration getConfiguration() {
        if (--steps == 0) {
            throw Refusal.tooComplex();
        }
        return super.getConfiguration();
    }
}
