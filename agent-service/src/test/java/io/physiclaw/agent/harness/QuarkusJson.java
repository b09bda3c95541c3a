package io.physiclaw.agent.harness;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.arc.Arc;
import io.quarkus.arc.Components;
import io.quarkus.arc.ComponentsProvider;
import io.quarkus.arc.CurrentContextFactory;
import io.quarkus.arc.InjectableBean;
import jakarta.enterprise.context.BeforeDestroyed;
import jakarta.enterprise.context.Destroyed;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.context.spi.CreationalContext;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Default;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Lets every test run on the JSON codec of quarkus-langchain4j, as the service does. That codec takes its mapper from
 * Quarkus's container, so this starts one that holds nothing else.
 */
public final class QuarkusJson implements BeforeAllCallback, ComponentsProvider {
    @Override
    public void beforeAll(ExtensionContext context) {
        Arc.initialize();
    }

    @Override
    public Components getComponents(CurrentContextFactory contexts) {
        Set<String> builtInQualifiers = Stream.of(
                        Any.class, Default.class, Initialized.class, BeforeDestroyed.class, Destroyed.class)
                .map(Class::getName)
                .collect(Collectors.toSet());
        return new Components(
                List.of(new MapperBean()),
                List.of(),
                List.of(),
                Set.of(),
                Map.of(),
                List::of,
                Map.of(),
                builtInQualifiers,
                Map.of());
    }

    private static final class MapperBean implements InjectableBean<ObjectMapper> {
        @Override
        public String getIdentifier() {
            return "mapper";
        }

        @Override
        public Set<Type> getTypes() {
            return Set.of(ObjectMapper.class);
        }

        @Override
        public Class<?> getBeanClass() {
            return ObjectMapper.class;
        }

        @Override
        public ObjectMapper get(CreationalContext<ObjectMapper> context) {
            return create(context);
        }

        @Override
        public ObjectMapper create(CreationalContext<ObjectMapper> context) {
            return new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
        }
    }
}
