import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const RESULT_SECONDS = [0.5, 1, 2, 5, 10, 30, 60, 300, 900, 3600];

export interface Reading {
  labels: Record<string, string>;
  value: number;
}

/** What one process reports to Prometheus. */
export class Metrics {
  readonly registry = new Registry();
  private readonly timeToResult = new Histogram({
    name: 'accentor_time_to_result_seconds', help: 'From the arrival of a recording to its stored result',
    labelNames: ['source'], buckets: RESULT_SECONDS, registers: [this.registry],
  });
  private readonly responses = new Counter({
    name: 'accentor_responses_total', help: 'Answers to requests', labelNames: ['status'], registers: [this.registry],
  });

  /** Adds memory, CPU and event-loop figures, which cost a timer. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }

  resultReady(source: 'page' | 'chat', receivedAt: number): void {
    this.timeToResult.observe({ source }, Math.max(0, Date.now() - receivedAt) / 1000);
  }

  responded(status: number): void {
    this.responses.inc({ status });
  }

  /** Read at each scrape. If that fails its series are left out, and the rest of the scrape stands. */
  gauge(name: string, help: string, labelNames: string[], read: () => Promise<Reading[]>): void {
    const gauge: Gauge = new Gauge({
      name, help, labelNames, registers: [this.registry],
      async collect(): Promise<void> {
        const readings = await read().catch(() => []);
        gauge.reset();
        for (const { labels, value } of readings) gauge.set(labels, value);
      },
    });
  }
}
